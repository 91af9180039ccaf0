"""utils/test-rules from start to finish."""

import argparse
import tempfile
import textwrap
from pathlib import Path
from random import Random

from wavefold.command_line import Parser
from wavefold.corpus.arguments import fork_bin, positive
from wavefold.corpus.parallel import parallel_map
from wavefold.ruletest import table
from wavefold.ruletest.bench import Bench, Failure
from wavefold.ruletest.plan import Plan, Planner
from wavefold.ruletest.table import Entry
from wavefold.ruletest.target import TARGETS

# The cases for an entry in each round, until it has fired.
ROUNDS = (1, 2, 4, 16, 256)
MOST_SHOWN = 5
EXAMPLES = """examples:
  utils/test-rules
  utils/test-rules --filter 'index$' --effort 20 --seed 7 --keep /tmp/cases

exit status: 0 success, 1 a rule failed, 2 an error"""


def main() -> int:
    args = _parser().parse_args()
    entries = table.load(fork_bin() / "wavefold-prove", args.filter)
    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.keep or Path(scratch)).absolute()
        benches = [Bench(fork_bin().absolute(), x, folder) for x in TARGETS]
        silent = _fire(entries, benches, args)
        parallel_map(
            lambda x: x.execute(Random(f"{args.seed} {x.target}")),
            benches,
            args.jobs,
            "running",
        )
    return _report(entries, silent, benches)


def _apply(plan: Plan, bench: Bench) -> None:
    for is_ssa in True, False:
        cases = [x for x in plan[bench.target] if x.entry.is_ssa == is_ssa]
        if cases:
            bench.apply_rules(cases, is_ssa)


def _fire(
    entries: list[Entry], benches: list[Bench], args: argparse.Namespace
) -> list[Entry]:
    """Apply the rules to cases, and return the first entry of each silent record."""
    planner = Planner(args.seed, args.effort)

    def apply() -> None:
        plan = planner.take()
        parallel_map(lambda x: _apply(plan, x), benches, args.jobs, "rewriting")

    record_of = {x.index: x.record for x in entries}
    waiting = entries
    planner.add_for_lines(entries)
    for count in ROUNDS:
        planner.add_for_entries(waiting, count)
        apply()
        fired: set[int] = set()
        records: set[int | None] = set()
        for rewrite in (y for x in benches for y in x.rewrites):
            fired |= rewrite.entries
            records.update(map(record_of.get, rewrite.entries))
        # An order of operands may be hidden by another, so it gets fewer rounds.
        waiting = [
            x
            for x in waiting
            if x.record not in records or (x.index not in fired and count < ROUNDS[-2])
        ]
        if any(x.failures for x in benches):
            return []
    planner.add_noisy([(x.target, y.case) for x in benches for y in x.rewrites])
    apply()
    return [x for x in waiting if x.index == x.record]


def _show(failure: Failure) -> None:
    case = failure.case
    size = ", optsize" * case.optimizes_for_size
    print(f"FAIL: {case.entry} on {failure.target}{size}: {failure.cause}")
    for title, body in ("before", case.body), ("after", failure.after):
        if body:
            print(f"  {title}:\n{textwrap.indent(body.rstrip(), '  ')}")


def _report(entries: list[Entry], silent: list[Entry], benches: list[Bench]) -> int:
    failures = [y for x in benches for y in x.failures]
    shortest: dict[tuple[str, int], Failure] = {}
    for failure in sorted(failures, key=lambda x: len(x.case.body)):
        shortest.setdefault((failure.case.entry.file, failure.case.entry.line), failure)
    for n, failure in enumerate(shortest.values()):
        if n < MOST_SHOWN:
            _show(failure)
        else:
            print(f"FAIL: {failure.case.entry}: {failure.cause.splitlines()[0]}")
    for entry in silent:
        print(f"FAIL: {entry} fires on no target")

    fired = {z for x in benches for y in x.rewrites for z in y.entries}
    counts = ", ".join(f"{x.target} {len(x.rewrites)}" for x in benches)
    print(f"rewritten cases: {counts}")
    print(f"{sum(x.index in fired for x in entries)} of {len(entries)} entries fired")
    failed = {x.case.entry.record for x in failures} | {x.record for x in silent}
    passed = {x.record for x in entries if x.index in fired} - failed
    print(f"{len(passed)} passed, {len(failed)} failed")
    return 1 if failed else 0


def _parser() -> Parser:
    parser = Parser(
        "utils/test-rules",
        "Generates code in which each rule fires, and runs it before and after in the\n"
        "simulator.",
        EXAMPLES,
    )
    parser.add_version()
    add = parser.add_argument
    add("--filter", default="", metavar="REGEX", help="only rules whose names match")
    add("--seed", type=int, default=0, metavar="N", help="choose other cases")
    add("--effort", type=positive, default=1, metavar="N", help="N times the cases")
    add("--keep", type=Path, metavar="DIR", help="leave the MIR and the code in DIR")
    add("-j", "--jobs", type=positive, metavar="N", help="default: one for each core")
    return parser
