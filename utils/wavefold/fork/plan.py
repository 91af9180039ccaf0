"""What the patched tree needs recompiled, and which prebuilt objects that replaces."""

import re
from pathlib import Path

from ..process import Error
from .tree import PRISTINE, Tree


def changed_sources(tree: Tree) -> list[Path]:
    """Return the files that differ from upstream's, refusing unsafe changes."""
    changes = tree.changes(PRISTINE, tree.snapshot())
    for name, kind in changes.items():
        if kind != "M":
            raise Error(
                f"{name} was {'added to' if kind == 'A' else 'deleted from'} "
                f"{tree.path}. Patches only modify files; new ones belong in "
                "llvm/lib/Target/AMDGPU/Wavefold/ of the repository"
            )
        if not name.endswith((".cpp", ".c")):
            raise Error(
                f"{name} differs from upstream's, and only .cpp files may: the "
                "prebuilt objects that use it would keep its old contents. Undo the "
                f"patch, or the edit with 'utils/series discard --only {name}'"
            )
    return [tree.path / name for name in changes]


def library_of(source: Path) -> str:
    """Return the name of the static library that upstream builds a file into."""
    pattern = r"add_llvm_(?:component_library|library|target)\(\s*(?:LLVM)?(\w+)"
    for folder in source.parents:
        if (folder / "CMakeLists.txt").is_file():
            if match := re.search(pattern, (folder / "CMakeLists.txt").read_text()):
                return f"LLVM{match[1]}"
        if folder.name == "lib":
            break
    raise Error(f"{source} is not part of any LLVM library")
