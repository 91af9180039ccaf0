"""Which of LLVM's source files a compile spends its time in."""

import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from typing import Sequence

from wavefold.corpus import STOCK_BIN
from wavefold.corpus.parallel import parallel_map
from wavefold.fork.plan import library_of
from wavefold.fork.source import pristine_tree
from wavefold.process import Error, run
from wavefold.report.compiler import Compiler
from wavefold.report.inputs import Input

# Each file adds about 12 CPU seconds to the release build.
MOST_FILES = 200
# In the order of the link, which decides whose copy of a template runs.
FOLDERS = [
    *("Support", "IR", "Analysis", "CodeGen", "Target/AMDGPU", "MC"),
    *("Bitcode/Reader", "Bitstream", "Transforms/Utils", "Transforms/Scalar"),
    *("Transforms/Vectorize", "Transforms/InstCombine"),
]


def _samples(llc: Compiler, file: Input) -> Counter[str]:
    with tempfile.TemporaryDirectory() as folder:
        ir, data = file.make_ir(Path(folder)), Path(folder) / "perf.data"
        flags = ["-O3", f"-mtriple={ir.triple}", f"-mcpu={file.mcpu}", *llc.flags]
        command = [llc.llc, *flags, ir.path, "-o", Path(folder) / "output"]
        run("perf", "record", "--no-buildid-cache", "-o", data, "--", *command)
        return Counter(
            run("perf", "script", "-i", data, "--no-demangle", "-Fip,sym").split()
        )


def _owners(tree: Path) -> dict[str, Path]:
    """Map each function to the source file that the build could compile it from."""
    sources = {
        (library_of(source), f"{source.name}.o"): source
        for folder in FOLDERS
        for source in sorted((tree / "llvm/lib" / folder).rglob("*.cpp"))
        # Debian does not install this header.
        if b"llvm/Config/config.h" not in source.read_bytes()
    }
    owners: dict[str, Path] = {}
    for library in dict.fromkeys(library for library, _ in sources):
        archive = STOCK_BIN.parent / f"lib/lib{library}.a"
        symbols = run(STOCK_BIN / "llvm-nm", "-A", "--defined-only", archive)
        for member, name in re.findall(r"(?m)([^:]+): \w+ [TtWw] (\S+)$", symbols):
            if source := sources.get((library, member)):
                owners.setdefault(name, source)
    return owners


def hottest_files(
    llc: Compiler, inputs: Sequence[Input], jobs: int | None
) -> list[str]:
    """Return paths in LLVM's tree, the hottest first."""
    if not shutil.which("perf"):
        raise Error("perf is missing: apt-get install linux-perf")
    tree = pristine_tree()
    owners = _owners(tree)
    files: Counter[Path] = Counter()
    for samples in parallel_map(lambda x: _samples(llc, x), inputs, jobs, "sampling"):
        for name in samples.keys() & owners.keys():
            files[owners[name]] += samples[name]
    return [str(x.relative_to(tree)) for x, _ in files.most_common(MOST_FILES)]
