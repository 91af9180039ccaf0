"""utils/hip-suites from start to finish."""

import argparse
import hashlib
import sys
from collections import Counter
from pathlib import Path

from wavefold import ROOT
from wavefold.corpus.arguments import chosen_targets, fork_bin, positive, tool_parser
from wavefold.corpus.parallel import parallel_map
from wavefold.process import Error
from wavefold.suites import amd, ggml, known, libraries
from wavefold.suites.program import SKIPS, Case, Program, Toolchain

EXAMPLES = """examples:
  utils/hip-suites amd --mcpu gfx942
  utils/hip-suites rocprim --mcpu gfx1100 --filter warp_scan --every 5

exit status: 0 success, 1 a case failed that is not known to, 2 an error"""
KNOWN = ROOT / "test/hip/known-failures.toml"


def _programs(args: argparse.Namespace, tools: Toolchain) -> list[Program]:
    if args.command == "amd":
        return amd.programs(tools)
    if args.command == "ggml":
        return ggml.programs(tools, args.jobs)
    return libraries.programs(args.command, tools)


def _run(args: argparse.Namespace, mcpu: str) -> Counter[str]:
    folder = args.folder.absolute() / mcpu / args.command
    tools = Toolchain(mcpu, folder, args.time_limit)
    entries = known.load(KNOWN, args.command)

    def judge(name: str, failure: str) -> str:
        entry = known.find(entries, name)
        if failure in ("", SKIPS):
            return f"left out: {failure}" if failure else "passed"
        if not entry:
            print(f"FAIL: {mcpu}: {name}: {failure}", flush=True)
        return f"known to fail: {entry.cause}" if entry else "failed"

    def check_case(case: Case) -> str:
        entry = known.find(entries, case.name)
        failure = tools.check(case, args.sim_option)
        if failure in ("", SKIPS) or not (entry and entry.options):
            return judge(case.name, failure)
        if failure := tools.check(case, [*args.sim_option, *entry.options]):
            print(f"FAIL: {mcpu}: {case.name}: {failure}", flush=True)
            return "failed"
        return f"right with {' '.join(entry.options)}: {entry.cause}"

    def left_out(name: str) -> str:
        entry = known.find(entries, name)
        return f"left out: {entry.cause}" if entry and entry.left_out else ""

    def check(program: Program) -> Counter[str]:
        names = program.names or [program.name]
        if all(map(left_out, names)):
            return Counter(map(left_out, names))
        try:
            cases = program.build()[:: args.every]
        except Error as error:
            why = f"it does not build: {str(error).splitlines()[0][:400]}"
            return Counter(left_out(x) or judge(x, why) for x in names)
        return Counter(left_out(x.name) or check_case(x) for x in cases)

    chosen = [x for x in _programs(args, tools) if args.filter.search(x.name)]
    if not chosen:
        raise Error(f"no program matches '{args.filter.pattern}'")
    if args.programs:
        chosen.sort(key=lambda x: hashlib.sha256(x.name.encode()).digest())
        del chosen[args.programs:]
    counts = sum(parallel_map(check, chosen, args.jobs, mcpu), Counter[str]())
    for outcome, count in sorted(counts.items()):
        print(f"{mcpu}: {count} {outcome}")
    if ran := sum(n for x, n in counts.items() if not x.startswith("left out")):
        print(f"{mcpu}: {counts['passed'] / ran:.1%} of {ran} cases pass")
    sys.stdout.flush()
    return counts


def main() -> int:
    parser = tool_parser(
        "hip-suites",
        "Build other projects' HIP tests with the fork, and run them in the simulator.",
        EXAMPLES,
        None,
        "only the programs whose name matches",
        ("amd", *libraries.SOURCES, "ggml"),
    )
    add = parser.add_argument
    add(
        "--folder",
        type=Path,
        default=fork_bin().parent / "hip-suites",
        metavar="DIR",
        help="where programs are built, and found again (default: build/hip-suites)",
    )
    add(
        "--programs",
        type=positive,
        metavar="N",
        help="only N programs, drawn at random but the same each time",
    )
    add("--every", type=positive, default=1, metavar="N", help="only every Nth case")
    add(
        "--time-limit",
        type=positive,
        default=300,
        metavar="SECONDS",
        help="for each case (default: %(default)s)",
    )
    add(
        "--sim-option",
        action="append",
        default=[],
        metavar="OPTION",
        help="one for wavefold-sim exec, as in --sim-option=--allow-races",
    )
    args = parser.parse_args()
    total = sum((_run(args, x) for x in chosen_targets(args)), Counter[str]())
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 1 if total["failed"] or not total["passed"] else 0
