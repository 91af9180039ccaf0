"""The figures that come from running each kernel in the simulator."""

from pathlib import Path
from typing import Iterator, Sequence

from wavefold.corpus.arguments import fork_bin
from wavefold.process import Error, is_disk_full
from wavefold.report.compiler import Compiler
from wavefold.report.inputs import IR
from wavefold.simcheck import code, undefined
from wavefold.simcheck.simulator import Simulator


def measure(
    compilers: Sequence[Compiler],
    ir: IR,
    mcpu: str,
    metrics: Sequence[str],
    scratch: Path,
) -> Iterator[tuple[str, str, list[int]]]:
    """A kernel, a metric and both sides' figures, where wavefold-sim diff has them.

    Only the count of executed instructions demands that the two sides agree.
    """
    a, b = (code.Compiler(x.llc, x.flags) for x in compilers)
    simulator = Simulator(fork_bin() / "wavefold-sim", seed=0, effort=1)
    options = ["--cycles"] * ("cycles" in metrics)
    kernels = []
    if "executed" in metrics:
        kernels = undefined.diff(simulator, (a, b), ir.path, mcpu, *options).kernels
        for kernel in kernels:
            if kernel.verdict == "different":
                raise Error(kernel.text)
    elif metrics:
        try:
            first = a.build(ir.path, mcpu, scratch / "a.hsaco")
            second = b.build(ir.path, mcpu, scratch / "b.hsaco")
            kernels = simulator.diff(first, second, *options).kernels
        except Error as error:
            # Code that does not link, or is not simulated, still has its counts.
            if is_disk_full(error):
                raise
    for kernel in kernels:
        for metric in metrics:
            if figures := getattr(kernel, metric):
                yield kernel.name, metric, figures
