"""What the runtime needs to look like AMD's library, read from that library."""

import re
from collections import defaultdict
from pathlib import Path

from ..corpus.frontend import llvm_tool
from ..process import run

# These do not return a hipError_t, so a stand-in could not say that it is one.
_LEFT_OUT = re.compile(r"hiprtc|amd_dbgapi|__hipGetPCH|hipApiName|hipGetCmdName")


def exported_functions(library: Path) -> dict[str, list[str]]:
    """The names of each symbol version."""
    listing = run(llvm_tool("llvm-nm"), "--dynamic", "--defined-only", library)
    versions = defaultdict(list)
    for name, version in re.findall(r"(?m) T (\w+)@@(\S+)$", listing):
        if not _LEFT_OUT.match(name):
            versions[version].append(name)
    return versions


def write(folder: Path, library: Path, include: Path) -> None:
    versions = exported_functions(library)
    script = "".join(
        f"{version} {{ global: {'; '.join(names)}; {'local: *; ' * (not n)}}};\n"
        for n, (version, names) in enumerate(sorted(versions.items()))
    )
    stand_ins = 'extern "C" int wavefoldLacks(const char *);\n' + "".join(
        f'extern "C" [[gnu::weak]] int {x}() {{ return wavefoldLacks("{x}"); }}\n'
        for names in versions.values()
        for x in names
    )
    header = (include / "hip/hip_runtime_api.h").read_text(errors="replace")
    codes = header.partition("hipError_t {")[2].partition("} hipError_t")[0]
    errors = re.findall(r"(?m)^\s*(hipSuccess|hipError\w+)\s*=", codes)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (
        ("exports.map", script),
        ("StandIns.cpp", stand_ins),
        ("ErrorNames.inc", "".join(f"WAVEFOLD_ERROR({x})\n" for x in errors)),
    ):
        (folder / name).write_text(text)
