"""Judging one target's results against the known failures."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Sequence

from wavefold.piglit.known import KnownFailure
from wavefold.piglit.runner import Result, Status


@dataclass
class Verdict:
    lines: list[str] = field(default_factory=list)
    passed: int = 0
    failed: set[str] = field(default_factory=set)  # cases that fail the run


def judge(
    title: str, results: Sequence[Result], known: Sequence[KnownFailure]
) -> Verdict:
    entries = {name: entry for entry in known for name in entry.names}
    verdict = Verdict()
    expected: Counter[str] = Counter()
    for result in results:
        entry = entries.get(result.case) or entries.get(result.program)
        if result.status is Status.SKIPPED:
            line = f"skipped: {result.case}: {result.cause}"
        elif result.status is Status.NOT_COMPILED:
            line = f"does not compile: {result.program}: {result.cause}"
            if not entry or entry.compiles:
                line = f"FAIL: {line}"
        elif result.status is Status.PASSED and not entry:
            verdict.passed += 1
            continue
        elif result.status is Status.PASSED and entry:
            line = f"FAIL: {result.case}: passes, but is listed: {entry.cause}"
        elif entry and entry.compiles:
            expected[entry.cause] += 1
            continue
        else:
            line = f"FAIL: {result.case}: {result.cause}"
        if line.startswith("FAIL"):
            verdict.failed.add(result.case)
        verdict.lines.append(line.replace("\n", "\n    "))
    verdict.lines = list(dict.fromkeys(verdict.lines))  # one for each program
    verdict.lines += [f"known to fail ({n}): {cause}" for cause, n in expected.items()]
    verdict.lines.append(f"{title}: {_totals(results)}")
    return verdict


def _totals(results: Sequence[Result]) -> str:
    count = Counter(result.status for result in results)
    passed = count[Status.PASSED]
    compiled = passed + count[Status.FAILED]
    # Rounded down, so that a rate just short of a goal does not print as the goal.
    rate = f" ({passed * 1000 // compiled / 10}%)" if compiled else ""
    return (
        f"{passed} of {compiled} cases that compile pass{rate}; "
        f"{count[Status.NOT_COMPILED]} do not compile, {count[Status.SKIPPED]} skipped"
    )
