"""The instructions that each kernel executes in the simulator."""

import re

from wavefold.corpus.arguments import fork_bin
from wavefold.process import Error
from wavefold.report.compiler import Compiler
from wavefold.report.inputs import IR
from wavefold.simcheck import code, undefined
from wavefold.simcheck.simulator import Simulator

_COUNTS = re.compile(r"(\d+) executed in A and (\d+) in B")


def count(
    baseline: Compiler, candidate: Compiler, ir: IR, mcpu: str
) -> dict[str, tuple[int, int]]:
    """Both sides' counts, for the kernels that wavefold-sim diff could compare."""
    a, b = (code.Compiler(x.llc, x.flags) for x in (baseline, candidate))
    simulator = Simulator(fork_bin() / "wavefold-sim", seed=0, effort=1)
    counts = {}
    for kernel in undefined.diff(simulator, (a, b), ir.path, mcpu, "--count").kernels:
        if kernel.verdict == "different":
            raise Error(kernel.text)
        if match := _COUNTS.search(kernel.text):
            counts[kernel.name] = int(match[1]), int(match[2])
    return counts
