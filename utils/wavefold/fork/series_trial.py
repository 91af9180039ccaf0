"""Trying exported patches in LLVM's own build, without building all of LLVM.

Only the files that the patches touch are compiled. Each command is the one in that
build's build.ninja, and stock's objects stand in for those of the other files.
"""

import json
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from ..cache import cache_dir
from ..corpus import STOCK_BIN
from ..corpus.parallel import parallel_map
from ..process import Error, run
from . import tablegen
from .download import source_tarball
from .source import PIN
from .tree import Tree

SETTINGS = {
    "CMAKE_C_COMPILER": STOCK_BIN / "clang",
    "CMAKE_CXX_COMPILER": STOCK_BIN / "clang++",
    "CMAKE_BUILD_TYPE": "Debug",
    "CMAKE_CXX_FLAGS_DEBUG": "-O0",
    "LLVM_TARGETS_TO_BUILD": "AMDGPU",
    "LLVM_ENABLE_ASSERTIONS": "ON",
    # The objects are linked with stock's, which have no such checks.
    "LLVM_ABI_BREAKING_CHECKS": "FORCE_OFF",
    "LLVM_TABLEGEN": STOCK_BIN / "llvm-tblgen",
    "LLVM_INCLUDE_TESTS": "OFF",
    "LLVM_INCLUDE_BENCHMARKS": "OFF",
}
HEADER_TARGETS = ["intrinsics_gen", "vt_gen", "omp_gen", "acc_gen"]


@dataclass
class Step:
    output: str
    source: Path
    command: str


class Build:
    """A configured build of LLVM, whose steps can be run one at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.steps = [
            Step(entry["output"], Path(entry["file"]), entry["command"])
            for entry in json.loads(run("ninja", "-t", "compdb", cwd=folder))
            if entry["command"]
        ]

    def making(self, name: str) -> Step:
        return next(step for step in self.steps if Path(step.output).name == name)

    def run(self, step: Step) -> None:
        (self.folder / step.output).parent.mkdir(parents=True, exist_ok=True)
        env = os.environ | {"CCACHE_DIR": str(cache_dir() / "ccache")}
        try:
            run("sh", "-c", step.command, cwd=self.folder, env=env)
        except Error as error:
            raise Error(f"LLVM's build cannot make {step.output}\n{error}") from error


def say(text: str) -> None:
    print(text, flush=True)


def unpack_and_patch(source: Path, patches: list[Path]) -> set[Path]:
    """Return the files that the patches add or change."""
    tarball = source_tarball(PIN["debian_source"], PIN["version"], PIN["sha256"])
    say(f"Unpacking {tarball.name} to {source}, and applying the patches")
    source.mkdir()
    options = ["--strip-components=1", "--no-same-owner", "--wildcards"]
    members = ["--no-wildcards-match-slash", "--exclude=llvm/test", "*/llvm", "*/cmake"]
    run("tar", "-xf", tarball, *options, *members, cwd=source)
    touched = set()
    for patch in patches:
        log = run("patch", "-p1", "--batch", "--fuzz=0", "-i", patch, cwd=source)
        touched |= {source / x for x in re.findall(r"(?m)^patching file (.*)", log)}
    return touched


def configure(source: Path, folder: Path) -> Build:
    say(f"Configuring {folder}")
    settings = [f"-D{name}={value}" for name, value in SETTINGS.items()]
    if shutil.which("ccache"):
        settings.append("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
    run("cmake", "-GNinja", "-S", source / "llvm", "-B", folder, *settings)
    return Build(folder)


def generate_headers(build: Build, sources: list[Path], tree: Tree) -> None:
    say("Running TableGen")
    run("ninja", "-j1", *HEADER_TARGETS, cwd=build.folder)
    for name in tablegen.needed_by(sources, tree.path):
        output = build.folder / build.making(name).output
        tablegen.generate(STOCK_BIN / "llvm-tblgen", tree.path, output)


def borrow_libraries(build: Build) -> None:
    for archive in (STOCK_BIN.parent / "lib").glob("libLLVM*.a"):
        (build.folder / "lib" / archive.name).symlink_to(archive)


def build_in_llvm(
    patches: list[Path], tree: Tree, folder: Path, jobs: int | None
) -> None:
    source = folder / "llvm-project"
    touched = unpack_and_patch(source, patches)
    build = configure(source, folder / "build")
    sources = sorted(path for path in touched if path.suffix in (".cpp", ".c"))
    steps = [step for step in build.steps if step.source in sources]
    if missed := set(sources) - {step.source for step in steps}:
        raise Error(f"LLVM's build does not compile {min(missed)}")
    generate_headers(build, sources, tree)

    generator = [step for step in steps if "wavefold-tblgen.dir" in step.output]
    say(f"Building wavefold-tblgen from {len(generator)} files, and the rule table")
    parallel_map(build.run, generator, jobs, "compiling")
    borrow_libraries(build)
    build.run(build.making("wavefold-tblgen"))
    build.run(build.making("WavefoldRules.inc"))

    rest = [step for step in steps if step not in generator]
    say(f"Compiling the other {len(rest)} files")
    parallel_map(build.run, rest, jobs, "compiling")
    say(f"{len(steps)} files compiled in LLVM's own build")
