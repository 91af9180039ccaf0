"""The AMDGPU TableGen outputs: which ones a file needs, and making them once."""

import filecmp
import hashlib
import re
import shutil
from pathlib import Path

from ..cache import cached_dir
from ..process import run

TARGET = "llvm/lib/Target/AMDGPU"


def recipes(tree: Path) -> dict[str, list[str]]:
    """Map each output to its llvm-tblgen arguments, as upstream's build has them."""
    text = (tree / TARGET / "CMakeLists.txt").read_text()
    pattern = r"set\(LLVM_TARGET_DEFINITIONS (\S+)\)|tablegen\(LLVM (\S+)([^)]*)\)"
    found = {}
    definitions = ""
    for new_definitions, output, options in re.findall(pattern, text):
        definitions = new_definitions or definitions
        if output:
            found[output] = [*options.replace('"', "").split(), definitions]
    return found


def needed_by(sources: list[Path], tree: Path) -> list[str]:
    """Return the outputs that the sources include, directly or not."""
    known = recipes(tree)
    outputs, seen, pending = set(), set(sources), list(sources)
    while pending:
        file = pending.pop()
        text = file.read_text(errors="replace")
        for name in re.findall(r'(?m)^#\s*include "([^"]+)"', text):
            if name in known:
                outputs.add(name)
            for header in file.parent / name, tree / TARGET / name:
                if header.is_file() and header.resolve() not in seen:
                    seen.add(header.resolve())
                    pending.append(header.resolve())
    return sorted(outputs)


def generate(tblgen: Path, tree: Path, output: Path) -> None:
    """Write one output. Each takes up to 40 seconds, so clones share them."""
    arguments = recipes(tree)[output.name]
    key = hashlib.sha256(repr([run(tblgen, "--version"), arguments]).encode())
    for path in sorted(tree.glob("llvm/**/*.td")):
        key.update(path.read_bytes())

    def fill(folder: Path) -> None:
        paths = ["-I.", f"-I{tree / 'llvm/include'}", "-o", folder / output.name]
        run(tblgen, *paths, *arguments, cwd=tree / TARGET)

    folder = cached_dir(f"tablegen/{output.stem}-{key.hexdigest()[:16]}", fill)
    if output.exists() and filecmp.cmp(folder / output.name, output, shallow=False):
        return
    partial = output.with_suffix(".partial")
    shutil.copyfile(folder / output.name, partial)
    partial.replace(output)
