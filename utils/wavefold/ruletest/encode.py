"""Writes an instruction of a match in an encoding that its operands allow.

This shares no code with the engine, whose choice of encodings it is there to test.
"""

import struct
from random import Random

from wavefold.ruletest.mir import Line, Register, physical
from wavefold.ruletest.table import (
    DST,
    FLAG_IN,
    FLAG_OUT,
    RESULTS,
    SRC0,
    SRC2,
    Encoding,
    Field,
    Instruction,
)
from wavefold.ruletest.target import EXEC, SCC, Target

Argument = Register | int
OP_SEL_HI = 8
INLINE_FLOATS = {
    kind: {
        struct.unpack(integer, struct.pack(real, sign * x))[0]
        for x in (0.5, 1, 2, 4)
        for sign in (1, -1)
    }
    for kinds, real, integer in [
        (["f16"], "e", "H"),
        (["i32", "f32"], "f", "i"),
        (["i64", "f64"], "d", "q"),
    ]
    for kind in kinds
}


class Illegal(Exception):
    """The random choices so far lead to no valid code."""


def signed(value: int, words: int) -> int:
    half = 1 << 32 * words - 1
    return (value + half) % (2 * half) - half


def _is_inline(value: int, kind: str) -> bool:
    if kind.startswith("v2"):
        return value == 0
    return -16 <= value <= 64 or value in INLINE_FLOATS.get(kind, ())


def _is_literal(value: int, kind: str) -> bool:
    if kind in ("i16", "f16"):
        return 0 <= value < 1 << 16
    if kind == "i64":
        return 0 <= value < 1 << 31
    return value % (1 << 32) == 0 if kind == "f64" else kind in ("i32", "f32")


def _fits(register: Register, field: Field) -> bool:
    name = field.register_class
    if register.is_vector:
        return name.startswith(("VGPR", "VReg", "VS", "AV"))
    is_exec = register.words and register.words[0] in EXEC
    return name.startswith(("S", "VS")) and not (is_exec and "XEXEC" in name)


def _slots(pattern: Instruction) -> dict[str, int]:
    slots = {"vdst": DST, "src0": SRC0, "src1": SRC0 + 1, "src2": SRC2}
    if pattern.op.kind == "scalar":
        return slots | {"sdst": DST}
    if pattern.operands[FLAG_IN] and not pattern.operands[SRC2]:
        slots["src2"] = FLAG_IN
    return slots | {"sdst": FLAG_OUT}


class _Attempt:
    def __init__(
        self,
        pattern: Instruction,
        arguments: dict[int, Argument],
        encoding: Encoding,
        target: Target,
    ) -> None:
        self.pattern = pattern
        self.arguments = arguments
        self.encoding = encoding
        self.target = target
        self.line = Line("")
        self.placed: set[int] = set()
        self.literals: set[int] = set()

    def register(self, register: Register, is_result: bool) -> str:
        operands = self.line.defs if is_result else self.line.uses
        operands.append(register)
        return f"{{{'d' if is_result else 'u'}{len(operands) - 1}}}"

    def immediate(self, value: int, slot: int, field: Field) -> str:
        kind = self.pattern.op.type_of(slot)
        value = signed(value, self.pattern.op.words(slot, self.target))
        if not field.takes_inline:
            raise Illegal
        if not _is_inline(value, kind):
            has_room = self.encoding.size == 4 or self.target.generation >= 10
            if not (field.takes_literal and has_room and _is_literal(value, kind)):
                raise Illegal
            self.literals.add(value)
        return str(value)

    def explicit(self, field: Field, slot: int) -> str:
        argument = self.arguments[slot]
        self.placed.add(slot)
        if isinstance(argument, int):
            return self.immediate(argument, slot, field)
        sources = [x for n, x in self.arguments.items() if n not in RESULTS]
        read = {y for x in sources if isinstance(x, Register) for y in x.words}
        overlaps = field.early_clobber and not read.isdisjoint(argument.words)
        if overlaps or not _fits(argument, field):
            raise Illegal
        return self.register(argument, slot in RESULTS)

    def implicit(self, name: str, is_result: bool) -> str:
        keyword = "implicit-def" if is_result else "implicit"
        if name not in ("vcc", "scc"):
            return f"{keyword} ${name}"
        flag = physical(SCC if name == "scc" else self.target.vcc)
        slot = FLAG_OUT if is_result else FLAG_IN
        if self.arguments.get(slot, flag) != flag:
            raise Illegal
        self.placed.add(slot)
        return f"{keyword} {self.register(flag, is_result)}"

    def check_constant_bus(self) -> None:
        scalars = {x.text for x in self.line.uses if not x.is_vector}
        name = self.pattern.op.name
        is_wide_shift = name.endswith(("REV_B64", "REV_I64"))
        limit = 2 if self.target.generation >= 10 and not is_wide_shift else 1
        reads = len(scalars) + len(self.literals)
        if len(self.literals) > 1 or self.pattern.op.kind == "vector" and reads > limit:
            raise Illegal

    def build(self) -> Line:
        pattern, encoding = self.pattern, self.encoding
        slots = _slots(pattern)
        settings = {"clamp": int(pattern.clamp)}
        for n in range(3):
            settings[f"src{n}_modifiers"] = pattern.modifiers[SRC0 + n]
        results: list[str] = []
        sources: list[str] = []
        for field in encoding.operands:
            if field.role in slots:
                slot = slots[field.role]
                side = results if slot in RESULTS else sources
                side.append(self.explicit(field, slot))
                continue
            plain = encoding.is_packed and field.role.endswith("_modifiers")
            sources.append(str(settings.pop(field.role, 0) | OP_SEL_HI * plain))
        sources += [self.implicit(x, True) for x in encoding.writes]
        sources += [self.implicit(x, False) for x in encoding.reads]
        # LLVM's description of s_quadmask lacks the SCC that it writes.
        sets_scc = pattern.op.kind == "scalar" and pattern.operands[FLAG_OUT]
        if sets_scc and FLAG_OUT not in self.placed:
            sources.append(self.implicit("scc", True))
        # Only a result that nothing reads can do without an operand.
        for slot in self.arguments.keys() - self.placed:
            if pattern.operands[slot] != ["?"]:
                raise Illegal
        if any(settings.values()):
            raise Illegal
        self.check_constant_bus()
        assignment = ", ".join(results) + " = " if results else ""
        self.line.text = f"{assignment}{encoding.name} {', '.join(sources)}"
        return self.line


def encode(
    pattern: Instruction, arguments: dict[int, Argument], target: Target, random: Random
) -> Line:
    """`arguments` has one for each slot of the pattern."""
    encodings = pattern.op.encodings_on(target)
    # Where a form guards against a fault of the hardware, it is the only right one.
    encodings = [x for x in encodings if x.operands[0].early_clobber] or encodings
    # A long encoding leaves a rule more to save.
    for encoding in encodings[:: -1 if random.random() < 0.6 else 1]:
        try:
            return _Attempt(pattern, arguments, encoding, target).build()
        except Illegal:
            continue
    raise Illegal
