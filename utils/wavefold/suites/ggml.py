"""ggml, the kernel library of llama.cpp: its HIP backend beside its CPU backend."""

import functools
import re
from dataclasses import replace
from pathlib import Path

from wavefold.corpus.arguments import fork_bin
from wavefold.corpus.frontend import llvm_tool
from wavefold.corpus.ggml import SOURCE, common_flags, device_flags
from wavefold.corpus.parallel import parallel_map
from wavefold.later_debian import unpack
from wavefold.process import run
from wavefold.suites.program import Case, Program, Toolchain

# The parts of the backend that the comparison runs.
_COMPARED = """ggml-cuda convert quantize softmax mmvf mmvq mmf mmq fattn fattn-tile
    mmq-instance-q4_0 mmq-instance-q8_0 mmf-instance-ncols_8
    fattn-vec-instance-f16-f16 fattn-tile-instance-dkq64-dv64
    fattn-mma-f16-instance-ncols1_16-ncols2_4 topk-moe""".split()
# Attention over other pairs of types, which only GGML_CUDA_FA_ALL_QUANTS builds.
_OPTIONAL = re.compile(r"fattn-vec-instance-(?!(b?f16|q[48]_0)-\1$).*")
_HOST = """ggml.c ggml.cpp ggml-alloc.c ggml-backend.cpp ggml-backend-meta.cpp
    ggml-quants.c ggml-threading.cpp ggml-cpu/ggml-cpu.c ggml-cpu/ggml-cpu.cpp
    ggml-cpu/ops.cpp ggml-cpu/quants.c ggml-cpu/traits.cpp ggml-cpu/vec.cpp""".split()


def sources() -> dict[str, Path]:
    """The files of ggml's default build."""
    files = sorted((unpack(SOURCE) / "src/ggml-cuda").rglob("*.cu"))
    return {x.stem: x for x in files if not _OPTIONAL.fullmatch(x.stem)}


def _device_object(name: str, tools: Toolchain) -> Path:
    arguments = "-O3", *device_flags(), "-xhip", "-c", sources()[name]
    return tools.compile(tools.folder / f"{name}.o", *arguments)


def _host_object(name: str, tools: Toolchain) -> Path:
    language = ["-xc"] if name.endswith(".c") else ["-std=c++17"]
    macros = '-DGGML_VERSION=""', '-DGGML_COMMIT=""', "-DGGML_CPU_GENERIC"
    arguments = "-O0", *common_flags(), *macros, *language, "-c"
    source = unpack(SOURCE) / "src" / name
    return tools.compile(tools.folder / f"{name}.o", *arguments, source, host=True)


def _build_comparison(tools: Toolchain, jobs: int | None) -> list[Case]:
    shared = replace(tools, folder=tools.folder.parents[1] / "ggml-host")
    objects = [
        *parallel_map(lambda x: _host_object(x, shared), _HOST, jobs, "host"),
        *parallel_map(lambda x: _device_object(x, tools), _COMPARED, jobs, "device"),
    ]
    # In a library, the functions that are left out are only missed when called.
    library = tools.compile(
        tools.folder / "libggml.so", "-shared", "--hip-link", "-z", "lazy", *objects
    )
    driver = Path(__file__).with_name("ggml-compare.cpp")
    arguments = *common_flags(), driver, library, "-Wl,--allow-shlib-undefined"
    program = tools.compile(tools.folder / "compare", *arguments, host=True)
    names = run(*tools.simulated(program)).split()
    return [Case(f"compare {x}", [program, x]) for x in names]


def _build_file(name: str, tools: Toolchain) -> list[Case]:
    """A file without kernels must build, but has no case."""
    built = _device_object(name, tools)
    if ".hip_fatbin" not in run(llvm_tool("llvm-objdump"), "--section-headers", built):
        return []
    command = fork_bin().absolute() / "wavefold-validate", built
    return [Case(f"compile/{name}", command)]


def programs(tools: Toolchain, jobs: int | None) -> list[Program]:
    return [
        Program("compare", functools.partial(_build_comparison, tools, jobs)),
        *(
            Program(f"compile/{x}", functools.partial(_build_file, x, tools))
            for x in sources()
        ),
    ]
