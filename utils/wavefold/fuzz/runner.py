"""Compiling and running a batch of kernels, and finding which ones fail."""

import functools
import os
import re
import resource
import signal
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Sequence

from wavefold.corpus import STOCK_BIN
from wavefold.fuzz import dispatch, host, inputs
from wavefold.fuzz.inputs import LANE_BYTES, RUNS
from wavefold.fuzz.program import Kernel
from wavefold.process import Error

# What GlobalISel cannot select goes to SelectionDAG, with a warning that is counted.
_GLOBAL_ISEL = "-global-isel", "-global-isel-abort=2"
PIPELINES = {
    "dag-O2": ("-O2",),
    "dag-O0": ("-O0",),
    "gisel-O2": ("-O2", *_GLOBAL_ISEL),
    "gisel-O0": ("-O0", *_GLOBAL_ISEL),
}
_FALLBACK = r"warning: Instruction selection used fallback path for (\w+)"


@dataclass(frozen=True)
class Failure:
    kernel: Kernel
    pipeline: str
    stage: str  # "compile", "run" or "result"
    message: str

    def __str__(self) -> str:
        where = f"seed {self.kernel.seed}, {self.kernel.machine}, {self.pipeline}"
        return f"{where}: {self.stage}: {self.message}"


@dataclass(frozen=True)
class Tools:
    llc: Path
    linker: Path
    simulator: Path


class _Failed(Exception):
    """A program's complaint."""

    def __init__(self, messages: str, hung: bool) -> None:
        super().__init__(messages)
        self._verdict = "hang" if hung else "crash"

    @property
    def summary(self) -> str:
        text = str(self)
        if bad := re.search(r"Bad machine code: (.*) \*\*\*", text):
            after = re.search(r"^# (After .*)", text, re.M)
            return f"{bad[1]} ({after[1]})" if after else bad[1]
        if error := re.search(r"(?:error|ERROR): (?:<unknown>:0:0: )?(.*)", text):
            return error[1]
        if passes := re.findall(r"Running pass '(.*?)' on function", text):
            return f"{self._verdict} in {passes[-1]}"
        return text.strip().splitlines()[-1]


def _execute(*command: object, kernels: int, stdin: bytes = b"") -> tuple[bytes, str]:
    """Return stdout and stderr.

    The limit is on CPU time, which does not depend on the machine's load. And LLVM
    answers its signal by naming the pass and the function that it is stuck in.
    """
    seconds = 2 + kernels // 10
    with subprocess.Popen(
        [str(word) for word in command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
    ) as process:
        resource.prlimit(process.pid, resource.RLIMIT_CPU, (seconds, seconds + 2))
        output, complaint = process.communicate(stdin)
    messages = complaint.decode(errors="replace")
    if process.returncode:
        hung = -process.returncode in (signal.SIGXCPU, signal.SIGKILL)
        raise _Failed(messages.strip() or f"exit status {process.returncode}", hung)
    return output, messages


class Batch:
    """Kernels for one machine. The files of the last attempt stay in `folder`."""

    def __init__(self, tools: Tools, kernels: Sequence[Kernel], folder: Path) -> None:
        self.unsupported: set[str] = set()  # by GlobalISel
        self._tools = tools
        self._kernels = kernels
        self._folder = folder
        self._wave_size = kernels[0].machine.wave_size
        self._kernel_bytes = RUNS * self._wave_size * LANE_BYTES
        (folder / "pool.bin").write_bytes(inputs.pool())

    def coverage(self) -> Counter[str]:
        counts = Counter(unsupported=len(self.unsupported))
        for kernel in self._kernels:
            active = sum(mask.bit_count() for _, mask in inputs.runs(kernel))
            marks = self._expected[kernel.seed][LANE_BYTES - 1 :: LANE_BYTES]
            compared = active - (len(marks) - marks.count(0))
            counts.update(lanes=active, compared=compared, unspecified=not compared)
        return counts

    def check(self, pipeline: str) -> list[Failure]:
        return list(self._check(list(self._kernels), pipeline))

    def _split(self, results: bytes) -> list[bytes]:
        size = self._kernel_bytes
        return [results[at : at + size] for at in range(0, len(results), size)]

    @functools.cached_property
    def _expected(self) -> dict[int, bytes]:
        """The host's results, by seed."""
        kernels, source = self._kernels, self._folder / "host.ll"
        source.write_text(host.host_module(kernels))
        stdin = inputs.pool() + inputs.plan(kernels, range(len(kernels)))
        try:
            lli = STOCK_BIN / "lli", "-O0", "-jit-kind=mcjit", "-relocation-model=pic"
            results, _ = _execute(*lli, source, kernels=len(kernels), stdin=stdin)
        except _Failed as failed:
            seeds = f"{kernels[0].seed} to {kernels[-1].seed}"
            raise Error(f"the host fails on seeds {seeds}: {failed.summary}") from None
        if len(results) != len(kernels) * self._kernel_bytes:
            raise Error("the host's results are incomplete")
        return dict(zip((x.seed for x in kernels), self._split(results)))

    def _check(self, kernels: list[Kernel], pipeline: str) -> Iterator[Failure]:
        if not kernels:
            return
        try:
            self._compile(kernels, pipeline)
        except _Failed as failed:
            if len(kernels) == 1:
                yield Failure(kernels[0], pipeline, "compile", failed.summary)
                return
            # Try alone whichever kernel the message names, or else bisect.
            named = set(re.findall(r"\bseed\d+", re.sub(_FALLBACK, "", str(failed))))
            suspects = [x for x in kernels if x.name in named]
            if len(suspects) in (0, len(kernels)):
                suspects = kernels[: len(kernels) // 2]
            yield from self._check(suspects, pipeline)
            yield from self._check([x for x in kernels if x not in suspects], pipeline)
        else:
            yield from self._run(kernels, range(len(kernels)), pipeline)

    def _compile(self, kernels: list[Kernel], pipeline: str) -> None:
        source, built = self._folder / "gpu.ll", self._folder / "gpu.o"
        source.write_text(dispatch.gpu_module(kernels))
        machine = kernels[0].machine
        _, warnings = _execute(
            self._tools.llc,
            *PIPELINES[pipeline],
            f"-mcpu={machine.mcpu}",
            f"-mattr=+wavefrontsize{machine.wave_size}",
            *("-verify-machineinstrs", "-filetype=obj", source, "-o", built),
            kernels=len(kernels),
        )
        self.unsupported.update(re.findall(_FALLBACK, warnings))
        link = "--threads=1", "-shared", built, "-o", self._folder / "gpu.hsaco"
        _execute(self._tools.linker, *link, kernels=len(kernels))

    def _run(
        self, kernels: list[Kernel], chosen: range, pipeline: str
    ) -> Iterator[Failure]:
        folder = self._folder
        (folder / "plan.bin").write_bytes(inputs.plan(kernels, chosen))
        (folder / "results.bin").write_bytes(bytes(len(chosen) * self._kernel_bytes))
        try:
            _execute(
                *(self._tools.simulator, "run", folder / "gpu.hsaco"),
                *("--kernel", "dispatch", "--max-steps", 200_000),
                *("--grid", len(chosen) * RUNS * self._wave_size),
                *("--block", self._wave_size),
                *("--arg", f"in:{folder}/plan.bin", "--arg", f"in:{folder}/pool.bin"),
                *("--arg", f"inout:{folder}/results.bin"),
                *("--arg", f"local:{inputs.RECORD_BYTES}"),
                kernels=len(chosen),
            )
        except _Failed as failed:
            if len(chosen) == 1:
                yield Failure(kernels[chosen[0]], pipeline, "run", failed.summary)
                return
            yield from self._run(kernels, chosen[: len(chosen) // 2], pipeline)
            yield from self._run(kernels, chosen[len(chosen) // 2 :], pipeline)
            return
        results = self._split((folder / "results.bin").read_bytes())
        for index, actual in zip(chosen, results, strict=True):
            if difference := self._difference(kernels[index], actual):
                yield Failure(kernels[index], pipeline, "result", difference)

    def _difference(self, kernel: Kernel, actual: bytes) -> str:
        expected = self._expected[kernel.seed]
        if actual == expected:
            return ""
        for item, start in enumerate(range(0, len(expected), LANE_BYTES)):
            end = start + LANE_BYTES
            if expected[end - 1] or expected[start:end] == actual[start:end]:
                continue
            for at in range(start, end, 8):
                got, wanted = (x[at : at + 8][::-1].hex() for x in (actual, expected))
                if got != wanted:
                    run, lane = divmod(item, self._wave_size)
                    where = f"run {run}, lane {lane}, offset {at - start}"
                    return f"{where} is 0x{got}, not 0x{wanted}"
        return ""
