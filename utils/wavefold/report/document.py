"""The report as JSON. docs/report.md describes the format."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Sequence

from wavefold.report.assembly import METRICS
from wavefold.report.compiler import Compiler
from wavefold.report.measure import FileResult, Setup, Side
from wavefold.report.summary import Target
from wavefold.report.thresholds import Verdict

FORMAT_VERSION = 1


def write(
    path: Path, setup: Setup, targets: Sequence[Target], verdicts: Sequence[Verdict]
) -> None:
    """Replace the file in one step, so that it is never half written."""
    document = {
        "version": FORMAT_VERSION,
        "baseline": _compiler(setup.baseline),
        "candidate": _compiler(setup.candidate),
        "targets": {target.mcpu: _target(target) for target in targets},
        "thresholds": [asdict(verdict) for verdict in verdicts],
    }
    path = path.resolve()  # keeps a symbolic link in place
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_text(json.dumps(document, indent=1) + "\n")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _compiler(compiler: Compiler) -> dict[str, object]:
    return {
        "llc": str(compiler.llc),
        "flags": compiler.flags,
        "version": compiler.version,
    }


def _target(target: Target) -> dict[str, object]:
    return {
        "summary": {metric: asdict(target.summary(metric)) for metric in METRICS},
        "files": {file.name: _file(file) for file in target.files},
    }


def _file(file: FileResult) -> dict[str, object]:
    if file.error:
        return {"error": file.error}
    return {"baseline": _side(file.baseline), "candidate": _side(file.candidate)}


def _side(side: Side) -> dict[str, object]:
    functions = {
        name: {"kernel": x.kernel} | dict.fromkeys(METRICS) | x.figures
        for name, x in side.functions.items()
    }
    return {"cpu_seconds": side.cpu_seconds, "functions": functions}
