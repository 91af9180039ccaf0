"""What one run of a compiler costs, and compilers taking turns on files."""

import hashlib
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

from wavefold.corpus.parallel import parallel_map
from wavefold.process import Error
from wavefold.report.compiler import Compiler
from wavefold.report.inputs import Input


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    wall_seconds: float
    peak_mib: float
    digest: bytes  # of the output


Costs = dict[str, Cost]  # by the compiler's role


def cost_of(command: Sequence[object], output: Path) -> Cost:
    """Run a command that takes -o."""
    words = [*map(str, command), "-o", str(output)]
    start = time.monotonic()
    with subprocess.Popen(
        words, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as process:
        assert process.stderr
        complaints = process.stderr.read().decode(errors="replace").splitlines()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    wall = time.monotonic() - start
    if process.returncode:
        cause = "\n".join(complaints[:6]) or f"exit status {process.returncode}"
        raise Error(f"{words[0]} failed: {cause}")
    digest = hashlib.sha256(output.read_bytes()).digest()
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, digest)


def take_turns(
    compilers: Sequence[Compiler], inputs: Sequence[Input], jobs: int | None
) -> list[Costs]:
    """All compile one file before the next, and a different one goes first."""

    def measure(index: int) -> Costs:
        file, first = inputs[index], index % len(compilers)
        with tempfile.TemporaryDirectory() as folder:
            try:
                ir = file.make_ir(Path(folder))
                flags = ["-O3", f"-mtriple={ir.triple}", f"-mcpu={file.mcpu}", ir.path]
                return {
                    x.role: cost_of([x.llc, *flags, *x.flags], Path(folder) / "output")
                    for x in [*compilers[first:], *compilers[:first]]
                }
            except Error as error:
                raise Error(f"{file.name} ({file.mcpu}): {error}") from error

    return parallel_map(measure, range(len(inputs)), jobs, "compiling")
