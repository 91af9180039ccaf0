"""The report as text."""

import shlex
from typing import Iterator, Sequence

from wavefold.report.assembly import METRICS, SIMULATED
from wavefold.report.measure import Setup
from wavefold.report.summary import Target
from wavefold.report.thresholds import Verdict

_ROW = "{:<13}{:>10}{:>11}{:>9}{:>9}{:>8}{:>6}"
_LISTED_WHEN_HURT = "cycles instructions bytes scratch occupancy executed".split()


def lines(
    setup: Setup, targets: Sequence[Target], verdicts: Sequence[Verdict], worst: int
) -> Iterator[str]:
    for compiler in setup.baseline, setup.candidate:
        command = shlex.join([str(compiler.llc), *compiler.flags])
        yield f"{compiler.role + ':':<11}{command} ({compiler.version})"
    for target in targets:
        yield ""
        yield from _figures(setup, target)
        yield from _worst(target, worst)
        for file, function in target.unmatched():
            yield f"not compared, as only one compiler emitted it: {file}: {function}"
        for result in target.files:
            if result.error:
                cause = result.error.replace("\n", "\n    ")
                yield f"FAIL: {result.name} ({target.mcpu}): {cause}"
    if verdicts:
        yield ""
    for verdict in verdicts:
        word = "PASS" if verdict.passed else "FAIL"
        yield f"{word}: {verdict.name}: {verdict.detail}"


def _figures(setup: Setup, target: Target) -> Iterator[str]:
    files = _count(sum(not file.error for file in target.files), "file")
    functions = len(target.changes("instructions"))
    yield f"{target.mcpu}: {files}, {_count(functions, 'function')}"
    if not functions:
        return
    yield _ROW.format("", "baseline", "candidate", "ratio", "geomean", "helped", "hurt")
    for metric in METRICS:
        if metric in SIMULATED and not getattr(setup, metric):
            continue
        if metric == "cycles" and not target.changes(metric):
            yield "cycles         not measured"
            continue
        x = target.summary(metric)
        ratio = _ratio(x.baseline, x.candidate)
        mean = "-" if x.geomean is None else f"{x.geomean:.4f}"
        yield _ROW.format(
            metric, x.baseline, x.candidate, ratio, mean, x.helped, x.hurt
        )
    if seconds := target.cpu_seconds():
        cells = *(f"{x:.2f}" for x in seconds), _ratio(*seconds), "", "", ""
        yield _ROW.format("cpu seconds", *cells).rstrip()
    else:
        yield "cpu seconds    not measured"


def _worst(target: Target, limit: int) -> Iterator[str]:
    for metric in _LISTED_WHEN_HURT:
        if changes := target.hurt(metric)[:limit]:
            yield f"most hurt in {metric}:"
        for x in changes:
            yield f"{x.baseline:>8} -> {x.candidate:<8}{x.file}: {x.function}"


def _ratio(baseline: float, candidate: float) -> str:
    return f"{candidate / baseline:.4f}" if baseline else "-"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
