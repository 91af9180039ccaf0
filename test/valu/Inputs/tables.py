"""The scalar ALU opcodes, read from TableGen's AMDGPUGenInstrInfo.inc."""

import re
from dataclasses import dataclass
from pathlib import Path

SALU, SOPP = 1 << 0, 1 << 6  # of SIInstrFlags
NO_ENCODING = "(uint16_t)-1U"


@dataclass(frozen=True)
class Operand:
    register_class: str  # empty for an immediate, and if any register will do
    kind: str
    tied: bool

    @property
    def bits(self):
        size = re.search(r"_(\d+)", self.register_class)
        return int(size[1]) if size else None

    @property
    def is_register(self):
        return bool(self.register_class)

    @property
    def takes_constant(self):
        return self.kind != "REGISTER"


@dataclass(frozen=True)
class Opcode:
    name: str
    results: tuple
    sources: tuple
    reads: tuple  # implicit registers
    writes: tuple
    flags: str
    predicate: str
    encodings: tuple  # whether each SIEncodingFamily has it; empty for a pure pseudo


def _section(text, start, end):
    begin = text.index(start)
    return text[begin : text.index(end, begin)]


def scalar_opcodes(path):
    """All but the SOPP opcodes, which have no register operands."""
    text = Path(path).read_text()
    descriptions = _section(text, "AMDGPUInstrTable AMDGPUDescs", "\n};")
    instructions, operand_text, implicit_text = descriptions.split("\n  }, {")
    operands = [
        Operand(register_class, kind, "TIED_TO" in constraint)
        for register_class, kind, constraint in re.findall(
            r"{ (?:AMDGPU::(\w+)RegClassID|-?\d+), [^,]*, \w+::OPERAND_(\w+), (.*?) }",
            operand_text,
        )
    ]
    implicit = re.findall(r"AMDGPU::(\w+)", implicit_text)
    assert f"OperandInfo[{len(operands)}];" in text
    assert f"ImplicitOps[{len(implicit)}];" in text
    predicates = {y: x for x, y in re.findall(r"CEFBS_(\w+), // (S\w+)", text)}
    encodings = {
        name: tuple(x != NO_ENCODING for x in row.split(", "))
        for name, row in re.findall(
            r"{ AMDGPU::(S\w+), (.*) }", _section(text, "getMCOpcodeGenTable[]", "\n};")
        )
    }

    opcodes = []
    for line in re.findall(r".*// Inst #.*", instructions):
        fields = line.split(",\t")
        flags, target_flags, name = re.fullmatch(
            r"(.*), (0x\w+)ULL },  // Inst #\d+ = (\w+)", fields[-1]
        ).groups()
        if int(target_flags, 16) & (SALU | SOPP) != SALU or "Pseudo" not in flags:
            continue
        count, results, _, _, reads, writes = map(int, fields[1:7])
        own = operands[int(fields[8]) :][:count]
        registers = implicit[int(fields[7].split("+")[1]) :]
        opcodes.append(
            Opcode(
                name,
                tuple(own[:results]),
                tuple(own[results:]),
                tuple(registers[:reads]),
                tuple(registers[reads : reads + writes]),
                flags,
                predicates.get(name, "None"),
                encodings.get(name, ()),
            )
        )
    return opcodes[::-1]
