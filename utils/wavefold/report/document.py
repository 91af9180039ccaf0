"""The report as JSON. docs/report.md describes the format."""

from dataclasses import asdict
from typing import Sequence

from wavefold.report.assembly import METRICS
from wavefold.report.compiler import Compiler
from wavefold.report.measure import FileResult, Setup, Side
from wavefold.report.summary import Target
from wavefold.report.thresholds import Verdict

FORMAT_VERSION = 1


def build(
    setup: Setup, targets: Sequence[Target], verdicts: Sequence[Verdict]
) -> dict[str, object]:
    return {
        "version": FORMAT_VERSION,
        "baseline": _compiler(setup.baseline),
        "candidate": _compiler(setup.candidate),
        "targets": {target.mcpu: _target(target) for target in targets},
        "thresholds": [asdict(verdict) for verdict in verdicts],
    }


def _compiler(compiler: Compiler) -> dict[str, object]:
    return {
        "llc": str(compiler.llc),
        "flags": compiler.flags,
        "version": compiler.version,
    }


def _target(target: Target) -> dict[str, object]:
    return {
        "summary": {metric: asdict(target.summary(metric)) for metric in METRICS},
        "rules": target.rules(),
        "files": {file.name: _file(file) for file in target.files},
    }


def _file(file: FileResult) -> dict[str, object]:
    if file.error:
        return {"error": file.error}
    return {
        "baseline": _side(file.baseline),
        "candidate": _side(file.candidate),
        "rules": file.rules,
    }


def _side(side: Side) -> dict[str, object]:
    functions = {
        name: {"kernel": x.kernel} | dict.fromkeys(METRICS) | x.figures
        for name, x in side.functions.items()
    }
    return {"cpu_seconds": side.cpu_seconds, "functions": functions}
