"""Compiling a program to a cached code object.

Stock clang turns source into optimised bitcode, which both compilers share. The
compiler under test generates the code and links it.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from wavefold import corpus
from wavefold.cache import cached_dir
from wavefold.corpus.keys import compiler_identity, content_key, file_digest
from wavefold.piglit.header import Program
from wavefold.process import run


@dataclass(frozen=True)
class Kernel:
    local_pointers: frozenset[int]  # positions among the arguments
    required_group_size: tuple[int, ...] | None


@dataclass(frozen=True)
class CodeObject:
    path: Path
    kernels: dict[str, Kernel]


def build(program: Program, mcpu: str, tools: Path) -> CodeObject:
    bitcode = _bitcode(program, mcpu)
    flags = [f"--target={corpus.TRIPLE}", f"-mcpu={mcpu}", "-nogpulib", "-O3"]
    flags += ["-Xclang", "-disable-llvm-optzns", "-mllvm", "-verify-machineinstrs"]

    def fill(folder: Path) -> None:
        code, unlinked = folder / "code.hsaco", folder / "code.o"
        run(tools / "clang", *flags, "-c", bitcode, "-o", unlinked)
        run(tools / "ld.lld", "--no-undefined", "-shared", unlinked, "-o", code)
        unlinked.unlink()
        notes = run(corpus.STOCK_BIN / "llvm-readelf", "--notes", code)
        (folder / "notes.txt").write_text(notes)

    identities = [compiler_identity(tools / name) for name in ("clang", "ld.lld")]
    key = content_key(identities, flags, file_digest(bitcode))
    folder = cached_dir(f"piglit/code/{key}", fill)
    kernels = _kernels((folder / "notes.txt").read_text())
    return CodeObject(folder / "code.hsaco", kernels)


def _bitcode(program: Program, mcpu: str) -> Path:
    clang = corpus.STOCK_BIN / "clang"
    version = max(program.version_min, min(program.version_max or 12, 12))
    flags = [*corpus.clang_flags("opencl", mcpu), f"-cl-std=CL{version / 10}"]
    flags += ["-O3", "-w", *program.build_options]

    def compile_to(*output: object) -> str:
        return run(
            clang, *flags, *output, "-", cwd=program.folder, stdin=program.source
        )

    def fill(folder: Path) -> None:
        compile_to("-emit-llvm", "-c", "-o", folder / "program.bc")

    has_headers = re.search(r"#\s*include", program.source)
    text = compile_to("-E") if has_headers else program.source
    key = content_key(compiler_identity(clang), flags, text)
    return cached_dir(f"piglit/bitcode/{key}", fill) / "program.bc"


def _kernels(notes: str) -> dict[str, Kernel]:
    """Read the code object's metadata, which llvm-readelf prints as YAML."""
    kernels = {}
    for text in re.split(r"^  - ", notes, flags=re.M):
        if name := re.search(r"^    \.symbol: +'?(\S+)\.kd", text, re.M):
            kinds = re.findall(r"\.value_kind: +(\w+)", text)
            local = [i for i, x in enumerate(kinds) if x == "dynamic_shared_pointer"]
            size = re.search(r"\.reqd_workgroup_size:" + r"\s+- (\d+)" * 3, text)
            required = tuple(map(int, size.groups())) if size else None
            kernels[name[1]] = Kernel(frozenset(local), required)
    return kernels
