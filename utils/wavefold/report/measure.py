"""Compiling each input with both compilers."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence

from wavefold.corpus.parallel import parallel_map
from wavefold.process import Error, is_disk_full
from wavefold.report import assembly, listings, rules, simulated
from wavefold.report.assembly import Function
from wavefold.report.compiler import Compiler, Output
from wavefold.report.inputs import IR, Input
from wavefold.report.rules import Fired


@dataclass(frozen=True)
class Setup:
    baseline: Compiler
    candidate: Compiler
    reuse_baseline: bool
    timed: bool  # whether the two times are comparable
    keep_asm: Path | None
    cycles: bool
    executed: bool
    rules: bool
    listings: bool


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
    rules: Fired | None = None  # the candidate's
    listings: dict[str, str] = field(default_factory=dict)


def measure_all(
    setup: Setup, inputs: Sequence[Input], jobs: int | None
) -> list[FileResult]:
    def job(index: int) -> FileResult:
        item = inputs[index]
        # Taking turns to go first spreads the benefit of warm caches evenly.
        order = [setup.baseline, setup.candidate][:: -1 if index % 2 else 1]
        try:
            return _measure(setup, item, order)
        except (Error, OSError) as error:
            if is_disk_full(error):
                raise
            return FileResult(item.name, item.mcpu, str(error))

    return parallel_map(job, range(len(inputs)), jobs, "compiling")


def _measure(setup: Setup, item: Input, order: list[Compiler]) -> FileResult:
    sides, texts, fired = {}, {}, None
    with tempfile.TemporaryDirectory(prefix="wavefold-report-") as folder:
        scratch = Path(folder)
        ir = item.make_ir(scratch)
        for compiler in order:
            output, remarks = _compile(setup, compiler, ir, item.mcpu, scratch)
            if setup.keep_asm:
                kept = setup.keep_asm / item.mcpu / compiler.role / f"{item.stem}.s"
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_bytes(output.assembly)
            text = texts[compiler.role] = output.assembly.decode(errors="replace")
            functions = assembly.parse(text, item.mcpu)
            if remarks is not None:
                fired = rules.parse(remarks)
            seconds = output.cpu_seconds if setup.timed else None
            sides[compiler.role] = Side(functions, seconds)
        kernels = any(x.kernel for x in sides["baseline"].functions.values())
        wanted = [x for x in assembly.SIMULATED if kernels and getattr(setup, x)]
        pair = setup.baseline, setup.candidate
        found = simulated.measure(pair, ir, item.mcpu, wanted, scratch)
        for name, metric, figures in found:
            for compiler, figure in zip(pair, figures):
                sides[compiler.role].functions[name].figures[metric] = figure
    baseline, candidate = sides["baseline"], sides["candidate"]
    if not baseline.functions:
        raise Error("it defines no function that reaches the assembly")
    for name, function in baseline.functions.items():
        if function.kernel and name not in candidate.functions:
            raise Error(f"the candidate did not emit the kernel {name}")
    code = listings.pack(**texts) if setup.listings else {}
    return FileResult(item.name, item.mcpu, None, baseline, candidate, fired, code)


def _compile(
    setup: Setup, compiler: Compiler, ir: IR, mcpu: str, scratch: Path
) -> tuple[Output, str | None]:
    """The output to measure, and the remarks if this compiler's are wanted."""
    if compiler is setup.baseline and setup.reuse_baseline:
        return compiler.compile_cached(ir, mcpu, scratch), None
    if compiler is setup.baseline or not (setup.rules and compiler.is_fork):
        return compiler.compile(ir, mcpu, scratch), None
    # Remarks take time, so a timed run makes none. It goes first, as it would alone.
    timed = compiler.compile(ir, mcpu, scratch) if setup.timed else None
    remarked = compiler.compile(ir, mcpu, scratch, rules.FLAG)
    return timed or remarked, remarked.messages
