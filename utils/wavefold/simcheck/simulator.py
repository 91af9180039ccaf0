"""Running wavefold-sim diff, and reading its report."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from wavefold.process import Error


@dataclass(frozen=True)
class Kernel:
    name: str
    verdict: str  # same, different, not run or undefined
    text: str
    executed: list[int]  # by A and by B; empty unless the verdict is same
    cycles: list[int]  # the same, with --cycles


@dataclass(frozen=True)
class Instruction:
    address: int
    offset: int  # in the file
    assembly: str


@dataclass(frozen=True)
class Report:
    kernels: list[Kernel]
    reached: int
    instructions: int
    listing: dict[int, Instruction]  # with --list-reached, by address


@dataclass(frozen=True)
class Simulator:
    program: Path
    seed: int
    effort: int

    def diff(self, a: Path, b: Path, *options: str) -> Report:
        command = [str(self.program), "diff", str(a), str(b), "--json", *options]
        command += [f"--seed={self.seed}", f"--effort={self.effort}"]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        # Status 2 with a report means that no kernel ran, which the caller judges.
        if done.returncode not in (0, 1, 2) or not done.stdout:
            cause = done.stderr.strip() or f"exit status {done.returncode}"
            raise Error(f"{' '.join(command)} failed: {cause}")
        try:
            report = json.loads(done.stdout)
        except ValueError as error:
            raise Error(f"{' '.join(command)} printed no report") from error
        return Report(
            [
                Kernel(
                    x["name"],
                    x["verdict"],
                    x["text"],
                    x.get("executed", []),
                    x.get("cycles", []),
                )
                for x in report["kernels"]
            ],
            report["reached"],
            report["instructions"],
            {x["address"]: Instruction(**x) for x in report["listing"]},
        )
