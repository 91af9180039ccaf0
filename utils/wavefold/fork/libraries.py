"""The fork's C++ libraries, and which of them may include which."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .. import ROOT
from .patch import Patch

LIB = ROOT / "llvm/lib"
# Stands for the headers of upstream's AMDGPU target.
TARGET = "the target"

# A library may include those that it uses, and all that they may include.
USES: dict[str, list[str]] = {
    "Generic": [],
    "ISA": [TARGET],
    "Model": [],
    "MIR": ["Generic", TARGET],
    "Rules": ["ISA"],
    "Fixes": ["MIR"],
    "Opt": ["Rules", "MIR", "Model"],
    "Sim": ["ISA"],
    "Runtime": ["Sim"],
    "Prove": ["ISA", "Rules"],
    "Validate": ["Sim", "Prove"],
}
# It lists the passes of the fixes too.
PIPELINE = "Opt/Pipeline.cpp"
# What the build makes from the rules.
GENERATED = ["Language.inc", "WavefoldRules.inc"]
INCLUDE = r'[ \t]*#\s*include\s*"(?!llvm/|llvm-c/)([^"]+)"'


def reachable(*libraries: str) -> set[str]:
    return set(libraries).union(*(reachable(*USES.get(x, [])) for x in libraries))


def included_by(source: Path, lib: Path = LIB) -> Iterator[str]:
    """Yield the includes in quotes, but for LLVM's public ones, as paths from lib."""
    for name in re.findall(f"(?m)^{INCLUDE}", source.read_text(errors="replace")):
        near = source.parent / name
        yield os.path.relpath(near, lib) if near.is_file() else name


def added_includes(diff: str) -> Iterator[tuple[str, str]]:
    """Yield each file that a diff gives an include in quotes, with that include."""
    for section in re.split(r"(?m)^\+\+\+ b/", diff)[1:]:
        for name in re.findall(rf"(?m)^\+{INCLUDE}", section):
            yield section.split()[0], name


def owner(header: str) -> str:
    if header == "ErrorNames.inc":
        return "Runtime"
    if header in GENERATED:
        return "Rules"
    folder = header.split("/")[0]
    if folder == "..":
        return "a folder outside llvm/lib"
    return folder if folder in USES else TARGET


def wrong_includes(lib: Path, patches: list[Patch]) -> list[str]:
    """Describe each include that points the wrong way."""
    found = []

    def check(where: str, header: str, allowed: set[str]) -> None:
        if owner(header) not in allowed:
            found.append(f"{where} includes {header}, but may not use {owner(header)}")

    for source in sorted(x for x in lib.rglob("*") if x.suffix in (".h", ".cpp")):
        name = str(source.relative_to(lib))
        if (library := name.split("/")[0]) not in USES:
            found.append(f"{name} is in no known library")
            continue
        allowed = reachable(library, *["Fixes"] * (name == PIPELINE))
        for header in included_by(source, lib):
            check(name, header, allowed)
    for patch in patches:
        for file, header in added_includes(patch.diff):
            in_target = file.startswith("llvm/lib/Target/AMDGPU/")
            allowed = reachable("Opt", "Fixes") if in_target else {"Generic"}
            check(f"{file} in {patch.path.name}", header, allowed)
    return found
