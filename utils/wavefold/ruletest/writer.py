"""What the writers of cases for the two stages have in common."""

from dataclasses import dataclass, replace
from random import Random

from wavefold.ruletest.encode import Argument, Illegal, encode
from wavefold.ruletest.mir import Body, Line, Register, physical
from wavefold.ruletest.table import RESULTS, SOURCES, Entry, Instruction, Variable
from wavefold.ruletest.target import SCC, SGPRS, VGPRS, Target, Words

CONSTANTS = [0, 1, -1, 2, 31, 32, 64, -16, 65, -17, 0xFF, 0x3C00, 0xFFFF, 0x3F800000]
CONSTANTS += [0x7FFFFFFF, -0x80000000, 0x12345678, 0x3FF00000 << 32, 0x40450000 << 32]
# s_setreg's name for the ten low bits of MODE.
MODE_FIELD = 1 | 9 << 11


@dataclass
class Case:
    entry: Entry
    body: str
    live_out: set[str]
    optimizes_for_size: bool


class Writer:
    """Writes one function around a match.

    With no noise, nothing but the choice of operands keeps the rule from applying.
    Noise is the chance, at each opportunity, of something that may make it unsafe.
    """

    def __init__(
        self, entry: Entry, target: Target, random: Random, noise: float
    ) -> None:
        self.entry = entry
        self.target = target
        self.random = random
        self.noise = noise
        self.body = Body()
        self.taken: dict[bool, list[str]] = {False: [], True: []}
        self.live_out: set[str] = set()
        samples = entry.refused if self.disturbs() else entry.accepted
        if not (samples or entry.accepted):
            raise Illegal
        names = [x.name for x in entry.variables.values() if x.kind == "constant"]
        self.constants = dict(zip(names, random.choice(samples or entry.accepted)))

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def disturbs(self, weight: float = 1) -> bool:
        return self.chance(self.noise * weight)

    def take(self, is_vector: bool, size: int, may_share: bool = False) -> Words:
        """A physical register; with `may_share`, one that is in use if there is one."""
        bank, taken = VGPRS if is_vector else SGPRS, self.taken[is_vector]
        step = 1 if is_vector and not self.target.aligns_vgprs else size
        for _ in range(10 * len(bank)):
            start = self.random.randrange(0, len(bank) - size + 1, step)
            words = tuple(bank[start : start + size])
            if (words[0] in taken or words[-1] in taken) == bool(may_share and taken):
                taken += words
                return words
        raise Illegal

    def input_kind(self, variable: Variable) -> str:
        if variable.kind in ("mask", "scc"):
            return "scalar"
        kinds = ["scalar", "scalar", "constant"]
        if variable.kind == "vector":
            kinds += ["vector"] * 6
        return self.random.choice(kinds)

    def number(self, value: int) -> int:
        """A number that the match asks for, or with noise one that it must refuse."""
        if self.disturbs(0.3):
            return value ^ self.random.choice((1, 2, 32, 1 << 31))
        return value

    def vary(self, pattern: Instruction) -> Instruction:
        """With noise, a modifier differs from the rule's."""
        if pattern.op.kind != "vector" or not self.disturbs(0.5):
            return pattern
        slot = self.random.choice(SOURCES[:3])
        if not pattern.operands[slot] or pattern.op.type_of(slot)[0] != "f":
            can_clamp = any(
                x.role == "clamp" for y in pattern.op.encodings for x in y.operands
            )
            has_result = bool(pattern.operands[RESULTS[0]])
            flips = can_clamp and has_result and self.target.generation > 8
            return replace(pattern, clamp=pattern.clamp != flips)
        modifiers = list(pattern.modifiers)
        modifiers[slot] ^= self.random.choice((1, 2))
        return replace(pattern, modifiers=modifiers)

    def source(self, pattern: Instruction, slot: int) -> Argument:
        raise NotImplementedError

    def result(self, pattern: Instruction, slot: int) -> Register:
        raise NotImplementedError

    def add_bystander(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """Decide which results are read."""
        raise NotImplementedError

    def change_mode(self) -> None:
        mode = self.random.getrandbits(10)
        text = f"S_SETREG_IMM32_B32 {mode}, {MODE_FIELD}"
        self.body.add(Line(f"{text}, implicit-def $mode, implicit $mode"))

    def select_on_scc(self, result: Register) -> None:
        text = "{d0} = S_CSELECT_B32 11, 22, implicit {u0}"
        self.body.add(Line(text, [result], [physical(SCC)]))

    def write(self) -> Case:
        for pattern in map(self.vary, self.entry.match):
            arguments = {
                x: self.source(pattern, x) for x in SOURCES if pattern.operands[x]
            }
            arguments |= {
                x: self.result(pattern, x) for x in RESULTS if pattern.operands[x]
            }
            self.body.add(encode(pattern, arguments, self.target, self.random))
            while self.disturbs(2.5):
                self.add_bystander()
        self.finish()
        text = self.body.render(self.live_out, self.random)
        return Case(self.entry, text, self.live_out, self.chance(0.3))
