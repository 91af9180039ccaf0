"""What the writers of cases for the two stages have in common."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random
from typing import Iterator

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
    seed: int
    # How many disturbances a noise of 1 would give, and how many there are.
    opportunities: float
    disturbances: int
    body: str
    live_out: set[str]
    optimizes_for_size: bool


class Writer:
    """Writes one function around a match.

    With no noise, nothing but the choice of operands keeps the rule from applying.
    Noise is the chance, at each opportunity, of something that may make it unsafe.
    It has its own dice, so that a seed gives much the same case with it and without.
    """

    def __init__(
        self, entry: Entry, target: Target, seed: int, noise: float, dice: Random
    ) -> None:
        self.entry = entry
        self.target = target
        self.seed = seed
        self.random = Random(seed)
        self.noise = noise
        self.dice = dice
        self.opportunities = 0.0
        self.disturbances = 0
        self.body = Body()
        self.taken: dict[bool, list[str]] = {False: [], True: []}
        self.live_out: set[str] = set()
        if not entry.accepted:
            raise Illegal
        # The first samples are those with which the rule is likeliest to pay.
        sample = self.random.choice(entry.accepted[: self.random.choice((3, None))])
        if entry.refused and self.disturbs(2):
            sample = dice.choice(entry.refused)
        names = [x.name for x in entry.variables.values() if x.kind == "constant"]
        self.constants = dict(zip(names, sample))

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def disturbs(self, weight: float = 1) -> bool:
        happens = self.dice.random() < min(self.noise * weight, 0.6)
        self.opportunities += weight
        self.disturbances += happens
        return happens

    @contextmanager
    def disturbing(self) -> Iterator[None]:
        """Make the choices inside with the noise's dice."""
        saved, self.random = self.random, self.dice
        yield
        self.random = saved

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

    def constant_halves(self) -> tuple[int, int]:
        value = self.random.choice(CONSTANTS)
        return value, value >> 32 if self.chance(0.8) else 0

    def number(self, value: int) -> int:
        """A number that the match asks for, or with noise one that it must refuse."""
        if self.disturbs(0.3):
            return value ^ self.dice.choice((1, 2, 32, 1 << 31))
        return value

    def vary(self, pattern: Instruction) -> Instruction:
        """With noise, a modifier differs from the rule's."""
        if pattern.op.kind != "vector" or not self.disturbs(0.5):
            return pattern
        slot = self.dice.choice([x for x in SOURCES[:3] if pattern.operands[x]])
        if self.dice.random() < 0.3 or pattern.op.type_of(slot)[0] != "f":
            can_clamp = any(
                x.role == "clamp" for y in pattern.op.encodings for x in y.operands
            )
            has_result = bool(pattern.operands[RESULTS[0]])
            flips = can_clamp and has_result and self.target.generation > 8
            return replace(pattern, clamp=pattern.clamp != flips)
        modifiers = list(pattern.modifiers)
        modifiers[slot] ^= self.dice.choice((1, 2))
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
        for count, pattern in enumerate(map(self.vary, self.entry.match), 1):
            arguments = {
                x: self.source(pattern, x) for x in SOURCES if pattern.operands[x]
            }
            arguments |= {
                x: self.result(pattern, x) for x in RESULTS if pattern.operands[x]
            }
            self.body.add(encode(pattern, arguments, self.target, self.random))
            while self.disturbs(2 if count == len(self.entry.match) else 6):
                with self.disturbing():
                    self.add_bystander()
        self.finish()
        return Case(
            self.entry,
            self.seed,
            self.opportunities,
            self.disturbances,
            self.body.render(self.live_out, self.dice),
            self.live_out,
            optimizes_for_size=self.seed % 3 == 0,
        )
