"""The ways in which an opcode meets divergent operands, and their MIR.

A function gets two 64-bit inputs and a condition in each lane. A uniform source is the
first lane's input. Each case returns three VGPRs: its result, and SCC.
"""

from dataclasses import dataclass
from itertools import product

CASES_PER_FUNCTION = 10
OFFSETS = 0, 8, 31, 32, 33, 63, 64, 127
WIDTHS = 0, 1, 8, 16, 31, 32, 33, 63, 64, 127
FIELDS = [width << 16 | offset for offset, width in product(OFFSETS, WIDTHS)]

# A source is one of these, or a constant.
DIVERGENT, UNIFORM = "divergent", "uniform"
# The incoming condition is one of them too, from a compare, or a divergent carry.
CARRY = "carry"


@dataclass(frozen=True)
class Case:
    sources: tuple
    sub_register: bool
    reads_scc: bool  # whether a select reads the outgoing condition
    condition: str = ""


def is_mask(operand):
    return operand.bits == 1


def is_target(opcode, operand):
    return operand.kind == "PCREL" and "Branch" in opcode.flags


def data_sources(opcode):
    return [x for x in opcode.sources if not is_mask(x)]


def takes_condition(opcode):
    return "SCC" in opcode.reads or any(map(is_mask, opcode.sources))


def gives_condition(opcode):
    """The SCC that a pseudo writes is scratch; its condition is a lane mask."""
    if opcode.name.endswith("_PSEUDO"):
        return any(map(is_mask, opcode.results))
    return "SCC" in opcode.writes


def cases_of(opcode):
    operands = data_sources(opcode)
    registers = [i for i, x in enumerate(operands) if x.is_register]
    condition = UNIFORM if takes_condition(opcode) else ""
    cases = []

    def add(divergent, other, sub_register, live, condition=condition):
        sources = []
        for index, operand in enumerate(operands):
            if index in divergent:
                sources.append(DIVERGENT)
            elif not operand.is_register:
                short = 0x7FFF if sub_register else -2
                sources.append(short & 0xFFFF if "_U32" in opcode.name else short)
            else:
                sources.append(other if operand.takes_constant else UNIFORM)
        live = gives_condition(opcode) and (live or not opcode.results)
        cases.append(Case(tuple(sources), sub_register, live, condition))

    # A literal does not fit beside another, nor in every format.
    literal = 0x7FFF0021 if len(registers) == len(operands) == 2 else 33
    for index in registers:
        add([index], UNIFORM, False, True)
        add([index], UNIFORM, True, False)
        add([index], literal, False, False)
        add([index], -1, True, True)
    add(registers, UNIFORM, False, False)
    add(registers, UNIFORM, True, True)
    if takes_condition(opcode):
        for source, live in product((DIVERGENT, CARRY), (False, True)):
            add([], UNIFORM, live, live, source)
            add(registers, UNIFORM, False, live, source)
    if opcode.name.startswith("S_BFE"):
        for number, field in enumerate(FIELDS):
            add([0], field, number % 3 == 0, number % 4 == 1)
    return list(dict.fromkeys(cases))


class Function:
    def __init__(self, name, wave_size):
        self.name = name
        self.wave_size = wave_size
        self.returned = []
        self.terminator = ""
        self._count = 0
        self._lines = []
        self._inputs = {}

    def define(self, register_class, text):
        name = self.new_register()
        self._lines.append(f"{name}:{register_class} = {text}")
        return name

    def new_register(self):
        self._count += 1
        return f"%{self._count}"

    def word(self, index, uniform):
        if (index, uniform) not in self._inputs:
            self._inputs[index, uniform] = (
                self.define(
                    "sreg_32",
                    f"V_READFIRSTLANE_B32 {self.word(index, False)}, implicit $exec",
                )
                if uniform
                else self.define("vgpr_32", f"COPY $vgpr{index}")
            )
        return self._inputs[index, uniform]

    def source(self, index, bits, kind, sub_register=False):
        """Input `index` in an SGPR. A sub-register has the other input below it."""
        if isinstance(kind, int):
            return str(kind)
        words = [2 * index + i for i in range(bits // 32)]
        if sub_register:
            words = [(x + 2) % 4 for x in words] + words
        size = 32 * len(words)
        scalar = "sgpr_128" if size == 128 else f"sreg_{size}"
        key = tuple(words), kind
        if key not in self._inputs:
            parts = [self.word(x, kind == UNIFORM) for x in words]
            pieces = ", ".join(f"{x}, %subreg.sub{i}" for i, x in enumerate(parts))
            whole = scalar if kind == UNIFORM else f"vreg_{size}"
            self._inputs[key] = (
                parts[0] if size == 32 else self.define(whole, f"REG_SEQUENCE {pieces}")
            )
        register = self._inputs[key]
        if kind == DIVERGENT:
            register = self.define(scalar, f"COPY {register}")
        return register + {32: ".sub1", 64: ".sub2_sub3"}[bits] * sub_register

    def instruction(self, opcode, sources, live_scc):
        """Return the registers of the results."""
        results = [self.new_register() for _ in opcode.results]
        classes = [self._class_of(x) for x in opcode.results]
        implicit = [f"implicit-def ${x.lower()}" for x in opcode.writes]
        implicit += [f"implicit ${x.lower()}" for x in opcode.reads]
        text = f"{opcode.name} {', '.join(sources + implicit)}"
        if not live_scc:
            text = text.replace("implicit-def $scc", "implicit-def dead $scc")
        if results:
            text = f"{', '.join(map(':'.join, zip(results, classes)))} = {text}"
        if "Terminator" in opcode.flags:
            self.terminator = text
        else:
            self._lines.append(text)
        return results

    def _class_of(self, operand):
        if is_mask(operand):
            return "sreg_64_xexec" if self.wave_size == 64 else "sreg_32_xm0_xexec"
        return f"sreg_{operand.bits}"

    def _set_scc(self, kind):
        """SCC becomes the lane's condition, which is 0 or 1."""
        condition = self.source(2, 32, UNIFORM if kind == UNIFORM else DIVERGENT)
        if kind == CARRY:
            self.define("sreg_32", f"S_ADD_U32 {condition}, -1, implicit-def $scc")
        else:
            self._lines.append(f"S_CMP_LG_U32 {condition}, 0, implicit-def $scc")

    def add_case(self, opcode, case):
        sources = [
            self.source(index % 2, operand.bits, kind, case.sub_register)
            for index, (operand, kind) in enumerate(zip(opcode.sources, case.sources))
        ]
        if case.condition:
            self._set_scc(case.condition)
        if is_mask(opcode.sources[-1]):
            select = f"S_CSELECT_B{self.wave_size} -1, 0, implicit $scc"
            sources.append(self.define(self._class_of(opcode.sources[-1]), select))
        has_mask = len(opcode.results) == 2
        results = self.instruction(opcode, sources, case.reads_scc and not has_mask)
        words = [None, None, None]
        if results and opcode.results[0].bits == 64:
            words[:2] = f"{results[0]}.sub0", f"{results[0]}.sub1"
        elif results:
            words[0] = results[0]
        if case.reads_scc and has_mask:
            select = f"V_CNDMASK_B32_e64 0, 22, 0, 11, {results[1]}, implicit $exec"
            words[2] = self.define("vgpr_32", select)
        elif case.reads_scc:
            words[2] = self.define("sreg_32", "S_CSELECT_B32 11, 22, implicit $scc")
        self.returned += [x and self.define("vgpr_32", f"COPY {x}") for x in words]

    def add_divergent_use(self, opcode, position):
        """For an opcode that stays scalar: only that operand is divergent."""
        sources = []
        for index, operand in enumerate(opcode.sources):
            if operand.is_register:
                kind = DIVERGENT if index == position else UNIFORM
                sources.append(self.source(index % 2, operand.bits, kind))
            else:
                sources.append("%bb.1" if is_target(opcode, operand) else "1")
        if "SCC" in opcode.reads:
            self._set_scc(UNIFORM)
        self.instruction(opcode, sources, False)

    def mir(self):
        inputs = [x for x in self._lines if "COPY $vgpr" in x]
        lines = inputs + [x for x in self._lines if "COPY $vgpr" not in x]
        returned = {f"$vgpr{i}": x for i, x in enumerate(self.returned) if x}
        lines += [f"{physical} = COPY {x}" for physical, x in returned.items()]
        if self.terminator:
            lines = ["successors: %bb.1", *lines, self.terminator, "bb.1:"]
        lines.append("SI_RETURN " + ", ".join(f"implicit {x}" for x in returned))
        body = "\n    ".join(lines)
        return f"""\
---
name: {self.name}
tracksRegLiveness: true
machineFunctionInfo:
  scratchRSrcReg: '$sgpr0_sgpr1_sgpr2_sgpr3'
  stackPtrOffsetReg: '$sgpr32'
  frameOffsetReg: '$sgpr33'
body: |
    bb.0:
    liveins: $vgpr0, $vgpr1, $vgpr2, $vgpr3, $vgpr4
    {body}
...
"""
