"""The body of a function, and the liveness of its registers."""

from dataclasses import dataclass, field
from functools import cache
from random import Random

from wavefold.ruletest.target import EXEC, Words, register_name

RETURN_ADDRESS = "$sgpr30_sgpr31"


@dataclass(frozen=True)
class Register:
    text: str
    is_vector: bool
    size: int  # in words
    words: Words = ()  # of a physical register
    register_class: str = ""  # of a virtual one

    @property
    def units(self) -> Words:
        """What liveness is tracked by."""
        return self.words or (self.text.partition(".")[0],)


@cache
def physical(words: Words) -> Register:
    is_vector = words[0].startswith("vgpr")
    return Register(register_name(words), is_vector, len(words), words)


@dataclass
class Line:
    """An instruction. Its text has {d0}, {d1}... and {u0}, {u1}... for operands."""

    text: str
    defs: list[Register] = field(default_factory=list)
    uses: list[Register] = field(default_factory=list)

    def render(self, live: set[str], states_liveness: bool) -> str:
        """`live` holds the units that are live behind the instruction."""

        def flagged(register: Register, flag: str) -> str:
            ends = register.units[0] not in EXEC and live.isdisjoint(register.units)
            return flag + register.text if ends and states_liveness else register.text

        operands = {f"u{n}": flagged(x, "killed ") for n, x in enumerate(self.uses)}
        for n, result in enumerate(self.defs):
            declared = result.register_class and f":{result.register_class}"
            operands[f"d{n}"] = flagged(result, "dead ") + declared
        return "    " + self.text.format_map(operands)


class Body:
    """Blocks that fall through, or skip one that leaves liveness as it is."""

    def __init__(self) -> None:
        self.blocks: list[list[Line]] = [[]]

    def add(self, line: Line) -> None:
        self.blocks[-1].append(line)

    def start_block(self) -> None:
        self.blocks.append([])

    def render(self, live_out: set[str], random: Random) -> str:
        states_liveness = random.random() < 0.7
        live = set(live_out)
        results = "".join(f", implicit ${x}" for x in sorted(live))
        lines = [f"    S_SETPC_B64_return {RETURN_ADDRESS}{results}\n"]
        for number, block in reversed(list(enumerate(self.blocks))):
            for line in reversed(block):
                lines.append(line.render(live, states_liveness))
                live.difference_update(y for x in line.defs for y in x.units)
                live.update(y for x in line.uses for y in x.units if y not in EXEC)
            names = "".join(f", ${x}" for x in sorted(live) if x[0] != "%")
            lines.append(f"  bb.{number}:\n    liveins: {RETURN_ADDRESS}{names}")
        return "\n".join(reversed(lines))
