"""Taking a program through compilation and all its cases."""

import enum
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from wavefold.corpus.keys import content_key
from wavefold.piglit import device, launch
from wavefold.piglit.build import CodeObject, build
from wavefold.piglit.header import Case, Program
from wavefold.process import Error


class Status(enum.Enum):
    PASSED = enum.auto()
    FAILED = enum.auto()
    NOT_COMPILED = enum.auto()
    SKIPPED = enum.auto()


@dataclass(frozen=True)
class Result:
    program: str
    case: str
    status: Status
    cause: str = ""


@dataclass(frozen=True)
class Runner:
    mcpu: str
    tools: Path  # holds clang and ld.lld
    simulator: Path | None  # with None, a case passes if it compiles
    keep: Path | None

    def run(self, program: Program) -> list[Result]:
        skips = [device.reason_to_skip(program, x, self.mcpu) for x in program.cases]
        code, build_error = None, ""
        if not all(skips):
            try:
                code = build(program, self.mcpu, self.tools)
            except Error as error:
                build_error = str(error)

        def outcome(case: Case, skip: str | None) -> tuple[Status, str]:
            if skip:
                return Status.SKIPPED, skip
            if program.expect_build_fail:
                if code:
                    return Status.FAILED, "it builds, in spite of expect_build_fail"
                return Status.PASSED, ""
            if not code:
                return Status.NOT_COMPILED, build_error
            cause = self._simulate(case, code)
            return Status.FAILED if cause else Status.PASSED, cause

        return [
            Result(program.name, case.name, *outcome(case, skip))
            for case, skip in zip(program.cases, skips)
        ]

    def _simulate(self, case: Case, code: CodeObject) -> str:
        """Return why the case fails, or nothing."""
        if not self.simulator or not case.kernel:
            return ""
        with tempfile.TemporaryDirectory(prefix="wavefold-piglit-") as folder:
            try:
                launch.check(case, code, self.simulator, Path(folder))
            except Error as error:
                if not self.keep or not Path(folder, "run.sh").exists():
                    return str(error)
                label = re.sub(r"\W+", "-", case.name, flags=re.A).strip("-")[-80:]
                kept = self.keep / self.mcpu / f"{label}-{content_key(case.name)[:6]}"
                shutil.copytree(folder, kept, dirs_exist_ok=True)
                return f"{error}\nkept: {kept / 'run.sh'}"
        return ""
