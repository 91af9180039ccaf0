"""One llc with its flags: running it, timing it and caching what it emits."""

import gzip
import os
import shlex
import shutil
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path

from wavefold.cache import cached_dir
from wavefold.corpus.keys import compiler_identity, content_key, file_digest
from wavefold.process import Error, run
from wavefold.report.inputs import IR


@dataclass(frozen=True)
class Output:
    assembly: bytes
    cpu_seconds: float | None
    messages: str = ""


@dataclass(frozen=True)
class Compiler:
    role: str  # "baseline" or "candidate"
    llc: Path
    flags: tuple[str, ...]
    version: str

    @staticmethod
    def find(role: str, name: str, flags: list[str]) -> "Compiler":
        """Look a program up as the shell would, and check that it takes the flags."""
        path = shutil.which(name)
        if not path:
            raise Error(f"cannot find the {role} '{name}'; build it or pass --{role}")
        try:
            about = run(path, "--version")
            if "amdgcn" not in about:
                raise Error("it is not an llc with the AMDGPU target")
            run(path, "-mtriple=amdgcn", *flags, "-", "-o", "-")
        except Error as error:
            raise Error(f"the {role} {shlex.join([path, *flags])}: {error}") from error
        lines = [line.strip() for line in about.splitlines()]
        version = ", ".join(x for x in lines if "version" in x or "Wavefold" in x)
        return Compiler(role, Path(path).absolute(), tuple(flags), version)

    @property
    def is_fork(self) -> bool:
        return "Wavefold" in self.version

    def compile(self, ir: IR, mcpu: str, scratch: Path, *flags: str) -> Output:
        output = scratch / f"{self.role}.s"
        command = [str(self.llc), *self._arguments(ir, mcpu), *flags, str(ir.path)]
        with subprocess.Popen(
            [*command, "-o", str(output)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        ) as process:
            assert process.stderr
            complaints = process.stderr.read().decode(errors="replace")
            # Only wait4 gives the time of one child among several running at once.
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise Error(f"{self.role} llc: {_cause(complaints, process.returncode)}")
        return Output(output.read_bytes(), usage.ru_utime + usage.ru_stime, complaints)

    def compile_cached(self, ir: IR, mcpu: str, scratch: Path) -> Output:
        def fill(folder: Path) -> None:
            assembly = self.compile(ir, mcpu, scratch).assembly
            (folder / "output.s.gz").write_bytes(gzip.compress(assembly, 1))

        key = content_key(
            compiler_identity(self.llc),
            self.version,
            self._arguments(ir, mcpu),
            file_digest(ir.path),
        )
        stored = cached_dir(f"report/{key}", fill) / "output.s.gz"
        return Output(gzip.decompress(stored.read_bytes()), None)

    def _arguments(self, ir: IR, mcpu: str) -> list[str]:
        target = [f"-mtriple={ir.triple}", f"-mcpu={mcpu}"]
        return ["-O3", *target, "--show-mc-encoding", *self.flags]


def _cause(complaints: str, status: int) -> str:
    marks = ("error", "bad machine code", "- function:", "- instruction:")
    lines = [x for x in complaints.strip().splitlines() if not x.startswith("remark:")]
    causes = [line for line in lines if any(mark in line.lower() for mark in marks)]
    if causes:
        return "\n".join(causes[:6])
    if status < 0:
        return f"killed by signal {-status} ({signal.strsignal(-status)})"
    return "\n".join(lines[:6]) or f"exit status {status}"
