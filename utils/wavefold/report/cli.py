"""wavefold-report from start to finish."""

import argparse
import os
from pathlib import Path

from wavefold.corpus.arguments import chosen_targets
from wavefold.process import Error
from wavefold.report import document, inputs, options, table, thresholds
from wavefold.report.compiler import Compiler
from wavefold.report.measure import Setup, measure_all
from wavefold.report.summary import Target


def main() -> int:
    args = options.parse()
    mcpus = chosen_targets(args)
    for mcpu, _ in args.max_instruction_ratio:
        if mcpu and mcpu not in mcpus:
            raise Error(f"--max-instruction-ratio names {mcpu}, but --mcpu does not")
    if args.json:
        _check_writable(args.json)
    setup = _setup(args)
    work = _inputs(args, mcpus)
    if args.keep_asm:
        args.keep_asm.mkdir(parents=True, exist_ok=True)

    results = measure_all(setup, work, args.jobs)
    targets = [Target(mcpu, [x for x in results if x.mcpu == mcpu]) for mcpu in mcpus]
    verdicts = [
        thresholds.instruction_ratio([x for x in targets if only in ("", x.mcpu)], most)
        for only, most in args.max_instruction_ratio
    ]
    if args.no_occupancy_loss:
        verdicts.append(thresholds.no_occupancy_loss(targets))

    print("\n".join(table.lines(setup, targets, verdicts, args.worst)))
    if args.json:
        document.write(args.json, setup, targets, verdicts)
    passed = [not x.error for x in results] + [x.passed for x in verdicts]
    if args.verify or verdicts:
        print(f"{passed.count(True)} passed, {passed.count(False)} failed")
    return 0 if all(passed) else 1


def _check_writable(path: Path) -> None:
    """Say so now, not after minutes of compiling."""
    folder = path.resolve().parent
    if path.exists() and not path.is_file():
        raise Error(f"cannot write {path}: it is not a regular file")
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise Error(f"cannot write {path}: {folder} is not a writable folder")


def _setup(args: argparse.Namespace) -> Setup:
    verify = ["-verify-machineinstrs"] if args.verify else []
    return Setup(
        Compiler.find("baseline", args.baseline, args.baseline_flags),
        Compiler.find("candidate", args.candidate, args.candidate_flags + verify),
        reuse_baseline=args.reuse_baseline,
        timed=not (args.reuse_baseline or args.verify),
        keep_asm=args.keep_asm,
        cycles=args.cycles,
        executed=args.executed,
    )


def _inputs(args: argparse.Namespace, mcpus: list[str]) -> list[inputs.Input]:
    if args.clang_flags and not args.files:
        raise Error("--clang-flags applies to your own files, not to the corpus")
    work = []
    for mcpu in mcpus:
        if args.files:
            work += inputs.from_files(args.files, mcpu, args.filter, args.clang_flags)
        else:
            work += inputs.from_corpus(mcpu, args.filter)
    if not work:
        raise Error(f"no file for {', '.join(mcpus)} matches '{args.filter.pattern}'")
    return work
