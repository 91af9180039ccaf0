"""utils/piglit from start to finish."""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from wavefold import ROOT, corpus
from wavefold.corpus.arguments import chosen_targets
from wavefold.corpus.parallel import parallel_map
from wavefold.piglit import device, history, known, options, suite
from wavefold.piglit.header import Program
from wavefold.piglit.runner import Runner
from wavefold.piglit.verdict import judge
from wavefold.process import Error

KNOWN_FAILURES = ROOT / "test" / "piglit" / "known-failures.toml"


def main() -> int:
    args = options.parse()
    mcpus = chosen_targets(args)
    tools = corpus.STOCK_BIN if args.compiler == "stock" else args.bin.absolute()
    for name in "clang", "ld.lld":
        _executable(tools / name, "--bin")
    simulator = None
    if not args.compile_only:
        simulator = _executable(args.sim or args.bin / "wavefold-sim", "--sim")
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)

    programs = suite.own_programs(args.files) if args.files else suite.piglit_programs()
    list_path = args.known_failures or (None if args.files else KNOWN_FAILURES)
    listed = known.load(list_path, programs) if list_path else []
    if args.compile_only:
        listed = [entry for entry in listed if not entry.compiles]
    if args.sample:
        programs = suite.sample(programs)
    programs = _narrow(programs, set(filter(args.filter.search, _names(programs))))
    if not programs:
        raise Error(f"no case matches '{args.filter.pattern}'")

    passed = failed = 0
    for mcpu in mcpus:
        runner = Runner(mcpu, tools, simulator, args.keep)
        applying = [entry for entry in listed if entry.applies(mcpu, args.compiler)]
        counts = _run_target(args, runner, programs, applying)
        passed, failed = passed + counts[0], failed + counts[1]
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


def _run_target(
    args: argparse.Namespace,
    runner: Runner,
    programs: list[Program],
    listed: list[known.KnownFailure],
) -> tuple[int, int]:
    """Print the results, and return how many cases passed and failed."""
    mcpu = runner.mcpu
    title = f"{mcpu}, {args.compiler}{', compiled only' if args.compile_only else ''}"
    if args.rerun_failures:
        programs = _narrow(programs, history.failures(args.compiler, mcpu))
    device.extensions(mcpu)  # Downloads the device libraries, or says why it cannot.
    results = parallel_map(runner.run, programs, args.jobs, title)
    verdict = judge(title, [x for group in results for x in group], listed)
    print("\n".join(verdict.lines), flush=True)
    if not args.compile_only:
        history.record(args.compiler, mcpu, _names(programs), verdict.failed)
    return verdict.passed, len(verdict.failed)


def _executable(path: Path, option: str) -> Path:
    if not path.is_file() or not os.access(path, os.X_OK):
        raise Error(f"cannot run {path}; build it or pass {option}")
    return path.absolute()


def _names(programs: list[Program]) -> set[str]:
    return {case.name for program in programs for case in program.cases}


def _narrow(programs: list[Program], names: set[str]) -> list[Program]:
    narrowed = [
        replace(program, cases=[x for x in program.cases if x.name in names])
        for program in programs
    ]
    return [program for program in narrowed if program.cases]
