"""Compiling each input with both compilers."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence

from wavefold.corpus.parallel import parallel_map
from wavefold.process import Error
from wavefold.report import assembly, cycles, executed
from wavefold.report.assembly import Function
from wavefold.report.compiler import Compiler
from wavefold.report.inputs import Input


@dataclass(frozen=True)
class Setup:
    baseline: Compiler
    candidate: Compiler
    reuse_baseline: bool
    timed: bool  # whether the two times are comparable
    keep_asm: Path | None
    cycles: bool
    executed: bool


@dataclass(frozen=True)
class Side:
    functions: dict[str, Function] = field(default_factory=dict)
    cpu_seconds: float | None = None


@dataclass(frozen=True)
class FileResult:
    name: str
    mcpu: str
    error: str | None = None  # with an error, both sides are empty
    baseline: Side = field(default_factory=Side)
    candidate: Side = field(default_factory=Side)


def measure_all(
    setup: Setup, inputs: Sequence[Input], jobs: int | None
) -> list[FileResult]:
    def job(index: int) -> FileResult:
        item = inputs[index]
        # Taking turns to go first spreads the benefit of warm caches evenly.
        order = [setup.baseline, setup.candidate][:: -1 if index % 2 else 1]
        try:
            return _measure(setup, item, order)
        except Error as error:
            return FileResult(item.name, item.mcpu, str(error))

    return parallel_map(job, range(len(inputs)), jobs, "compiling")


def _measure(setup: Setup, item: Input, order: list[Compiler]) -> FileResult:
    sides = {}
    with tempfile.TemporaryDirectory(prefix="wavefold-report-") as folder:
        scratch = Path(folder)
        ir = item.make_ir(scratch)
        for compiler in order:
            if setup.reuse_baseline and compiler is setup.baseline:
                output = compiler.compile_cached(ir, item.mcpu, scratch)
            else:
                output = compiler.compile(ir, item.mcpu, scratch)
            if setup.keep_asm:
                kept = setup.keep_asm / item.mcpu / compiler.role / f"{item.stem}.s"
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_bytes(output.assembly)
            text = output.assembly.decode(errors="replace")
            functions = assembly.parse(text, item.mcpu)
            if setup.cycles:
                for name, estimate in cycles.estimate(text, item.mcpu).items():
                    functions[name].figures["cycles"] = estimate
            seconds = output.cpu_seconds if setup.timed else None
            sides[compiler.role] = Side(functions, seconds)
        kernels = any(x.kernel for x in sides["baseline"].functions.values())
        if setup.executed and kernels:
            counts = executed.count(setup.baseline, setup.candidate, ir, item.mcpu)
            for name, pair in counts.items():
                for role, steps in zip(("baseline", "candidate"), pair):
                    sides[role].functions[name].figures["executed"] = steps
    baseline, candidate = sides["baseline"], sides["candidate"]
    if not baseline.functions:
        raise Error("it defines no function that reaches the assembly")
    for name, function in baseline.functions.items():
        if function.kernel and name not in candidate.functions:
            raise Error(f"the candidate did not emit the kernel {name}")
    return FileResult(item.name, item.mcpu, None, baseline, candidate)
