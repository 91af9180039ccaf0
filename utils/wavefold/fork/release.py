"""The steps of the release preset: compiling the hottest files, and training."""

import os
import shutil
import tempfile
from pathlib import Path

from .. import ROOT, corpus
from ..corpus.parallel import parallel_map
from ..process import Error, run

HOT_FILES = ROOT / "llvm/hot-files.txt"
# For each target, every Nth file of the corpus is compiled.
TRAINING = {"gfx90a": 1, "gfx1100": 1, "gfx942": 6, "gfx1030": 6}
# Of those, every Nth goes through clang and ld.lld. Their optimiser shares files with
# llc, and what no training reaches is compiled for size.
THROUGH_CLANG = 7


def hot_sources(tree: Path) -> list[Path]:
    names = HOT_FILES.read_text(encoding="utf-8-sig").split()
    if missing := [name for name in names if not (tree / name).is_file()]:
        raise Error(f"{HOT_FILES} names {missing[0]}, which LLVM does not have")
    return [tree / name for name in names]


def recompile(
    compiler: Path, flags: list[str], bitcode: list[Path], archive: Path
) -> None:
    """Optimise bitcode files with some flags, and write the results as an archive."""
    archive.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=archive.parent) as scratch:

        def compile_one(index: int) -> Path:
            output = Path(scratch) / f"{index}-{bitcode[index].name}"
            options = ["-O3", "-fPIC", "-ffunction-sections", "-fdata-sections", "-c"]
            run(compiler, *options, *flags, "-xir", bitcode[index], "-o", output)
            return output

        objects = parallel_map(compile_one, range(len(bitcode)), None, archive.stem)
        partial = Path(scratch) / archive.name
        run(corpus.STOCK_BIN / "llvm-ar", "rc", partial, *objects)
        partial.replace(archive)


def training_commands(tools: Path) -> list[list[object]]:
    commands: list[list[object]] = []
    for mcpu, step in TRAINING.items():
        entries = corpus.entries(mcpu)[::step]
        corpus.fetch(entries, mcpu)
        files = parallel_map(
            lambda entry: corpus.build_entry(entry, mcpu), entries, None, mcpu
        )
        for file in files:
            turn = len(commands)
            if turn % THROUGH_CLANG:
                tool = [tools / "llc", f"-filetype={'obj' if turn % 2 else 'asm'}"]
            else:
                tool = [tools / "clang", f"--target={corpus.TRIPLE}", "-nogpulib"]
                tool += ["-flto"] * (turn % 2)
            commands.append([*tool, "-O3", f"-mcpu={mcpu}", file])
    return commands


def train(stock: Path, prefix: Path, profile: Path) -> None:
    """Compile the corpus with the library in prefix, and merge what it counted."""
    tools = prefix / "bin"
    tools.mkdir(exist_ok=True)
    for name in "llc", "clang", "ld.lld":
        shutil.copy(stock / name, tools)
    commands = training_commands(tools)
    with tempfile.TemporaryDirectory(dir=prefix) as scratch:
        env = os.environ | {"LLVM_PROFILE_FILE": f"{scratch}/%m.profraw"}

        def compile_one(index: int) -> None:
            run(*commands[index], "-o", Path(scratch) / str(index), env=env)

        parallel_map(compile_one, range(len(commands)), None, "training")
        if not (counts := list(Path(scratch).glob("*.profraw"))):
            raise Error(f"the tools in {tools} did not load the library to train")
        partial = Path(scratch) / profile.name
        run(stock / "llvm-profdata", "merge", *counts, "-o", partial)
        partial.replace(profile)
