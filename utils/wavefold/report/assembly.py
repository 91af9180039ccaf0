"""Figures for each function, read from the output of llc --show-mc-encoding."""

import re
from dataclasses import dataclass, field

from wavefold.corpus import TRIPLE, llvm_tool
from wavefold.process import run

COUNTED = ("instructions", "waits", "nops", "delays", "bytes")
SIMULATED = ("cycles", "executed")
METRICS = ("cycles", *COUNTED, "vgprs", "sgprs", "scratch", "occupancy", "executed")

# Where a function has two of these for one metric, the later one is the total.
_RESOURCE_COMMENTS = {
    "NumVgprs": "vgprs",
    "TotalNumVgprs": "vgprs",
    "NumSgprs": "sgprs",
    "TotalNumSgprs": "sgprs",
    "ScratchSize": "scratch",
    "Occupancy": "occupancy",
}
FUNCTION = re.compile(r'\s*\.type\s+"?(.+?)"?,@function')
_FUNCTION_OR_INLINE = re.compile(
    r"\n\t(?:(\.type\t.*,@function)|;;#ASMSTART\n((?s:.*?))\t;;#ASMEND)"
)
_RESOURCE = re.compile(r"; (\w+): (.*)")


@dataclass
class Function:
    kernel: bool = False
    # A metric that llc does not give as a number is left out.
    figures: dict[str, int] = field(default_factory=lambda: dict.fromkeys(COUNTED, 0))


def parse(assembly: str, mcpu: str) -> dict[str, Function]:
    functions = _parse_encoded(assembly)
    for name, inline in _parse_encoded(_encode_inline_assembly(assembly, mcpu)).items():
        for metric in COUNTED:
            functions[name].figures[metric] += inline.figures[metric]
    return functions


def unescaped(symbol: str) -> str:
    """A name as the IR and the code object have it, from its form in assembly."""
    return symbol.replace('\\"', '"')


def _is_wave64(assembly: str) -> bool:
    """Whether it asks for wave64 on a target where that is a choice."""
    return ".amdhsa_wavefront_size32 0" in assembly


def _encode_inline_assembly(assembly: str, mcpu: str) -> str:
    """Each function with only its inline assembly, which llc copies unencoded."""
    parts = _FUNCTION_OR_INLINE.findall(assembly)
    if not any(inline.strip() for _, inline in parts):
        return ""
    return run(
        llvm_tool("llvm-mc"),
        f"-triple={TRIPLE}",
        f"-mcpu={mcpu}",
        *(["-mattr=+wavefrontsize64"] if _is_wave64(assembly) else []),
        "-show-encoding",
        stdin="".join(f"{start}{inline}\n" for start, inline in parts),
    )


def _parse_encoded(assembly: str) -> dict[str, Function]:
    functions: dict[str, Function] = {}
    current = Function()
    statement = ""
    for line in assembly.split("\n"):
        # An instruction with comments of its own has its encoding on a later line.
        statement = line.partition(";")[0].strip() or statement
        if "; encoding: [" in line:
            current.figures[_category(statement)] += 1
            current.figures["bytes"] += line.rpartition("[")[2].count(",") + 1
        elif match := FUNCTION.match(line):
            current = functions[unescaped(match[1])] = Function()
        elif line.startswith("; Kernel info"):
            current.kernel = True
        elif (match := _RESOURCE.match(line)) and match[1] in _RESOURCE_COMMENTS:
            metric = _RESOURCE_COMMENTS[match[1]]
            if match[2].isdecimal():
                current.figures[metric] = int(match[2])
            else:
                current.figures.pop(metric, None)
    return functions


def _category(statement: str) -> str:
    if statement.startswith("s_wait"):
        return "waits"
    if statement.startswith("s_nop"):
        return "nops"
    if statement.startswith("s_delay_alu"):
        return "delays"
    return "instructions"
