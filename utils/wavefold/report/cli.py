"""wavefold-report from start to finish."""

import argparse
import json

from wavefold.corpus.arguments import chosen_targets
from wavefold.process import Error
from wavefold.report import document, inputs, options, output, page, table, thresholds
from wavefold.report.assembly import SIMULATED
from wavefold.report.compiler import Compiler
from wavefold.report.measure import Setup, measure_all
from wavefold.report.summary import Target


def main() -> int:
    args = options.parse()
    mcpus = chosen_targets(args)
    for mcpu, _ in args.max_instruction_ratio:
        if mcpu and mcpu not in mcpus:
            raise Error(f"--max-instruction-ratio names {mcpu}, but --mcpu does not")
    for metric, _ in args.max_growth:
        if metric in SIMULATED and not getattr(args, metric):
            raise Error(f"--max-growth {metric} needs --{metric}")
    setup = _setup(args)
    work = _inputs(args, mcpus)
    output.check_writable(
        [path for path in (args.json, args.html) if path],
        [*args.files, setup.baseline.llc, setup.candidate.llc],
    )
    if args.keep_asm:
        args.keep_asm.mkdir(parents=True, exist_ok=True)

    results = measure_all(setup, work, args.jobs)
    targets = [Target(mcpu, [x for x in results if x.mcpu == mcpu]) for mcpu in mcpus]
    verdicts = [
        thresholds.instruction_ratio([x for x in targets if only in ("", x.mcpu)], most)
        for only, most in args.max_instruction_ratio
    ]
    verdicts += [thresholds.growth(targets, *limit) for limit in args.max_growth]
    if args.no_occupancy_loss:
        verdicts.append(thresholds.no_occupancy_loss(targets))
    if args.executed:
        verdicts += thresholds.nothing_executed(targets)

    print("\n".join(table.lines(setup, targets, verdicts, args.worst)))
    report = document.build(setup, targets, verdicts)
    if args.json:
        output.replace(args.json, json.dumps(report, indent=1) + "\n")
    if args.html:
        output.replace(args.html, page.render(report, targets))
    passed = [not x.error for x in results] + [x.passed for x in verdicts]
    if args.verify or verdicts:
        print(f"{passed.count(True)} passed, {passed.count(False)} failed")
    return 0 if all(passed) else 1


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
        rules=bool(args.json or args.html),
        listings=bool(args.html),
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
