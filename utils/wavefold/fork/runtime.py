"""The device libraries and HIP headers, placed where the fork's clang looks first."""

import re
import shutil
from pathlib import Path

from .. import packages
from ..corpus import frontend


def known_targets() -> list[str]:
    llvm = frontend.STOCK_BIN.parent
    text = (llvm / "include/llvm/TargetParser/TargetParser.h").read_text()
    return [f"gfx{n.lower()}" for n in re.findall(r"GK_GFX([0-9A-F]{3,4}) =", text)]


def stage(prefix: Path) -> None:
    """Make prefix, the parent of clang's folder, look like a ROCm installation."""
    bitcode = prefix / "amdgcn/bitcode"
    bitcode.mkdir(parents=True, exist_ok=True)
    frontend.copy_device_libs(bitcode, known_targets())
    headers = packages.unpack(*frontend.HIP_HEADERS).root / "usr"
    for name in "include/hip", "share/hip":
        shutil.copytree(headers / name, prefix / name, dirs_exist_ok=True)
    licences = prefix / "share/doc/wavefold/licenses"
    licences.mkdir(parents=True, exist_ok=True)
    for name, version in frontend.DEVICE_LIBS, frontend.HIP_HEADERS:
        documents = packages.unpack(name, version).root / "usr/share/doc" / name
        shutil.copy(documents / "copyright", licences / f"{name}.txt")
