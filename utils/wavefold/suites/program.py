"""A test program of any suite: how it is built, and the cases that it runs."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

from wavefold.corpus.arguments import fork_bin
from wavefold.process import run


@dataclass(frozen=True)
class Case:
    name: str
    command: Sequence[object]


@dataclass(frozen=True)
class Program:
    name: str
    # Builds it, and returns its cases. Raises Error if it does not build.
    build: Callable[[], list[Case]]
    # Its cases' names, where they are known without a build.
    names: Sequence[str] = ()


@dataclass(frozen=True)
class Toolchain:
    mcpu: str
    folder: Path  # for all that is built
    seconds: int  # for each case

    def compile(self, output: Path, *arguments: object, host: bool = False) -> Path:
        """Make a file, unless an earlier run has."""
        if not output.exists():
            output.parent.mkdir(parents=True, exist_ok=True)
            target = [] if host else [f"--offload-arch={self.mcpu}"]
            draft = output.with_name(f"{output.name}.{os.getpid()}")
            run(fork_bin() / "clang++", "-w", *target, *arguments, "-o", draft)
            draft.replace(output)
        return output

    def simulated(self, *command: object) -> list[str]:
        start = fork_bin() / "wavefold-sim", "exec", f"--mcpu={self.mcpu}", "--"
        return [str(x) for x in (*start, *command)]

    def check(self, case: Case, options: Sequence[str]) -> str:
        """Return why a case fails, or nothing if it passes."""
        command = self.simulated(*case.command)
        command[2:2] = dict.fromkeys(options)
        # timeout ends the case's children too, even if this program is gone.
        process = subprocess.run(
            ["timeout", str(self.seconds), *command],
            cwd=Path(str(case.command[0])).parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        # The name of a template's kernel can fill a screen.
        output = re.sub(r"(kernel '[^']{60})[^']+", r"\1...", process.stdout)
        if process.returncode == _TIMED_OUT:
            return f"still running after {self.seconds} s"
        if not process.returncode:
            return SKIPS if _SKIPPED.search(output) else ""
        telling = re.findall(r"wavefold-sim: .*|.*(?:error|Failure|FAIL).*", output)
        return " ".join(telling[:2])[:400] or f"exit status {process.returncode}"


SKIPS = "it skips itself"
_SKIPPED = re.compile(r"(?i)\bskip(ped|ping)\b")
_TIMED_OUT = 124
