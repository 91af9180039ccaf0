"""utils/hot-loops: the modelled time of typical loops, from the fork and from stock."""

import argparse
import shlex
import shutil
import statistics
import tempfile
from pathlib import Path
from typing import Callable

from wavefold.corpus.arguments import chosen_targets, fork_bin, tool_parser
from wavefold.corpus.parallel import parallel_map
from wavefold.loops import timers
from wavefold.loops.loop import Loop, built_in, from_files
from wavefold.process import Error
from wavefold.simcheck.code import Compiler

EXAMPLES = """examples:
  utils/hot-loops
  utils/hot-loops --mcpu gfx1201 --filter gemm --keep loops
  utils/hot-loops --baseline llc-19 --candidate 'build/bin/llc -wavefold=false'
  utils/hot-loops --mcpu gfx1100 --on-gpu

exit status: 0 success, 2 an error"""
Timer = Callable[[Loop, Path, str], timers.Time]


def _compile(
    loop: Loop, mcpu: str, compilers: list[Compiler], folder: Path
) -> tuple[str, list[Path]]:
    """One front end serves all, so only the code generators differ."""
    stem = folder / f"{loop.name}-{mcpu}"
    symbol = loop.bitcode(mcpu, Path(f"{stem}.bc"))
    return symbol, [
        x.build(Path(f"{stem}.bc"), mcpu, Path(f"{stem}-{n}.hsaco"))
        for n, x in enumerate(compilers)
    ]


def _compare(args: argparse.Namespace, mcpu: str, timer: Timer, folder: Path) -> None:
    loops = from_files(args.files) if args.files else built_in(mcpu)
    loops = [x for x in loops if args.filter.search(x.name)]
    if not loops:
        raise Error("no kernel that matches has a '// launch' comment")
    if len({x.name for x in loops}) < len(loops):
        raise Error("two kernels have the same name")
    compilers = [Compiler.parse(x) for x in (args.candidate, *args.baseline)]
    built = parallel_map(
        lambda x: _compile(x, mcpu, compilers, folder), loops, args.jobs, "compiling"
    )
    results = parallel_map(
        lambda n: [timer(loops[n], code, built[n][0]) for code in built[n][1]],
        range(len(loops)),
        1 if args.on_gpu else args.jobs,
        "timing",
    )
    names = "candidate", *(x.llc.name for x in compilers[1:])
    title = f"{mcpu}: {'measured us' if args.on_gpu else 'modelled us (waves)'}"
    print(f"{title:30}", *(f"{x:>14}" for x in names), "  ratio")
    ratios = []
    for loop, row in zip(loops, results):
        ratios.append(row[0].seconds / min(x.seconds for x in row[1:]))
        print(f"{loop.name:30}", *(f"{x!s:>14}" for x in row), f"{ratios[-1]:7.3f}")
    mean = statistics.geometric_mean(ratios)
    print(f"{mcpu}: geometric mean {mean:.3f}, worst {max(ratios):.3f}\n")


def main() -> int:
    parser = tool_parser(
        "hot-loops",
        "Compare the modelled time of a compiler's code with the best of others'.",
        EXAMPLES,
        "OpenCL files with launch comments, in place of the project's",
        "only the kernels whose name matches",
    )
    add = parser.add_argument
    add(
        "--baseline",
        action="append",
        metavar="LLC",
        help="an llc with its flags; may be repeated (default: llc-19 and llc-22)",
    )
    add("--candidate", default=shlex.quote(str(fork_bin() / "llc")), metavar="LLC")
    add("--keep", type=Path, metavar="DIR", help="keep the code objects there")
    add("--on-gpu", action="store_true", help="measure on this machine's GPU instead")
    args = parser.parse_args()
    if args.on_gpu and len(chosen_targets(args)) != 1:
        raise Error("--on-gpu needs the GPU's target, as in --mcpu gfx1100")
    if not args.baseline and not shutil.which("llc-22"):
        raise Error("llc-22 is missing; apt-get install llvm-22, or give --baseline")
    args.baseline = args.baseline or ["llc-19", "llc-22"]

    with tempfile.TemporaryDirectory(prefix="wavefold-loops-") as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        timer: Timer = timers.Gpu(folder).measured if args.on_gpu else timers.modelled
        for mcpu in chosen_targets(args):
            _compare(args, mcpu, timer, folder)
    return 0
