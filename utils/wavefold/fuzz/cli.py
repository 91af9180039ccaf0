"""utils/fuzz from start to finish."""

import argparse
import os
import re
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from wavefold.command_line import Parser
from wavefold.corpus.arguments import fork_bin
from wavefold.corpus.parallel import parallel_map
from wavefold.fuzz import dispatch
from wavefold.fuzz.generate import generate, machine_of
from wavefold.fuzz.program import Kernel, Machine
from wavefold.fuzz.reduce import reduce
from wavefold.fuzz.runner import PIPELINES, Batch, Failure, Tools
from wavefold.process import Error

BATCH_SIZE = 64
MOST_SEEDS = 10_000_000
EXAMPLES = """examples:
  utils/fuzz run 0-499
  utils/fuzz print 17
  utils/fuzz reduce 17 --pipeline gisel-O2 > reduced.ll

exit status: 0 success, 1 a kernel failed in run, 2 an error"""


def main() -> int:
    args = _parser().parse_args()
    if args.command == "print":
        print(dispatch.gpu_functions([generate(args.seed)]), end="")
        return 0
    tools = Tools(
        _executable(args.bin / "llc", "--bin"),
        _executable(args.bin / "ld.lld", "--bin"),
        _executable(args.sim or fork_bin() / "wavefold-sim", "--sim"),
    )
    pipelines = list(dict.fromkeys(args.pipeline or PIPELINES))
    if args.command == "reduce":
        return _reduce(tools, pipelines, args.seed, args.keep)
    return _run(tools, pipelines, args.seeds, args.jobs)


def _run(tools: Tools, pipelines: list[str], seeds: range, jobs: int | None) -> int:
    groups: dict[Machine, list[int]] = {}
    for seed in seeds:
        groups.setdefault(machine_of(seed), []).append(seed)
    batches = sorted(
        group[start : start + BATCH_SIZE]
        for group in groups.values()
        for start in range(0, len(group), BATCH_SIZE)
    )

    def check(seeds: list[int]) -> Counter[str]:
        with _folder(None) as folder:
            batch = Batch(tools, [generate(seed) for seed in seeds], folder)
            failures = [x for pipeline in pipelines for x in batch.check(pipeline)]
            coverage = batch.coverage()
        print("".join(f"FAIL: {x}\n" for x in failures), end="", flush=True)
        return coverage + Counter(failed=len({x.kernel.seed for x in failures}))

    total: Counter[str] = sum(parallel_map(check, batches, jobs, "batches"), Counter())
    print(f"lanes compared: {total['compared']} of {total['lanes']}")
    print(f"kernels with no lane to compare: {total['unspecified']}")
    print(f"kernels that GlobalISel left to SelectionDAG: {total['unsupported']}")
    print(f"{len(seeds) - total['failed']} passed, {total['failed']} failed")
    return 1 if total["failed"] else 0


def _reduce(tools: Tools, pipelines: list[str], seed: int, keep: Path | None) -> int:
    with _folder(keep) as folder:
        batch = Batch(tools, [generate(seed)], folder)
        first = next((x for name in pipelines for x in batch.check(name)), None)
        if first is None:
            raise Error(f"seed {seed} passes, so there is nothing to reduce")
        pipeline = first.pipeline

        def check(kernel: Kernel) -> list[Failure]:
            return Batch(tools, [kernel], folder).check(pipeline)

        failure = reduce(first, check)
        if keep:
            check(failure.kernel)
    print(f"; {failure}")
    print(f"; llc {' '.join(PIPELINES[pipeline])} -verify-machineinstrs")
    print(dispatch.gpu_functions([failure.kernel]), end="")
    return 0


@contextmanager
def _folder(keep: Path | None) -> Iterator[Path]:
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
        yield keep.absolute()
    else:
        with tempfile.TemporaryDirectory(prefix="wavefold-fuzz-") as folder:
            yield Path(folder)


def _executable(path: Path, option: str) -> Path:
    if not path.is_file() or not os.access(path, os.X_OK):
        raise Error(f"cannot run {path}; build it or pass {option}")
    return path.absolute()


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a number of up to 18 digits")
    return int(text)


def _jobs(text: str) -> int:
    if not _number(text):
        raise argparse.ArgumentTypeError("there must be at least one job")
    return int(text)


def _seeds(text: str) -> range:
    bounds = re.fullmatch(r"([0-9]{1,18})(?:-([0-9]{1,18}))?", text)
    seeds = range(int(bounds[1]), int(bounds[2] or bounds[1]) + 1) if bounds else None
    if not seeds:
        raise argparse.ArgumentTypeError(f"'{text}' is not a seed or a range like 0-99")
    if len(seeds) > MOST_SEEDS:
        raise argparse.ArgumentTypeError(f"a run has at most {MOST_SEEDS} seeds")
    return seeds


def _parser() -> argparse.ArgumentParser:
    purpose = "Check generated kernels in wavefold-sim against the host."
    parser = Parser("fuzz", purpose, EXAMPLES)
    parser.add_version()
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=purpose, description=f"{purpose.capitalize()}.", epilog=EXAMPLES
        )

    run = command("run", "check the kernels of a range of seeds")
    run.add_argument("seeds", type=_seeds, metavar="FIRST[-LAST]")
    run.add_argument(
        "-j", "--jobs", type=_jobs, metavar="N", help="default: one for each core"
    )
    show = command("print", "print the kernel of a seed")
    show.add_argument("seed", type=_number, metavar="SEED")
    shrink = command("reduce", "print a smaller kernel that fails as a seed does")
    shrink.add_argument("seed", type=_number, metavar="SEED")
    shrink.add_argument(
        "--keep", type=Path, metavar="DIR", help="keep its code, inputs and results"
    )
    for each in run, shrink:
        each.add_argument(
            "--bin",
            type=Path,
            default=fork_bin(),
            metavar="DIR",
            help="the folder of llc and ld.lld (default: build/bin)",
        )
        each.add_argument(
            "--sim", type=Path, metavar="PATH", help="default: build/bin/wavefold-sim"
        )
        each.add_argument(
            "--pipeline",
            choices=PIPELINES,
            action="append",
            help="may be repeated (default: all four)",
        )
    return parser
