"""Running wavefold-validate on a batch, and telling findings from the rest."""

import json
import re
import shlex
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Sequence

from wavefold.corpus.arguments import fork_bin
from wavefold.fuzz.batch import Batch

# How the compiler refuses what a target lacks, or has no room for.
_REFUSALS = re.compile(
    r"not supported|[uU]nsupported|Cannot select: intrinsic|no libcall|exceeds limit"
    r"|has no (image )?instr|no instruction of \w+ matches (?![SV]_)"
    r"|takes only a float|needs 16-bit instr"
    r"|Cannot select: .* = BUFFER_ATOMIC_F"
    r"|Cannot select: .*(AMDGPUISD::|<\(.*\(s\d+\) (on|from|into))"
    r"|intrinsic with non-hsa target|non-hsa intrinsic|invalid addrspacecast"
    r"|ran out of registers|requires more registers|allocate (in|out)put reg"
    r"|no registers from class"
)
# What every function has, and so says nothing about a fault.
_PLUMBING = {"ret", "br", "call", "getelementptr", "insertvalue", "extractvalue"}
_TIME_LIMIT_SECONDS = 8


@dataclass
class Finding:
    function: str  # empty if the validator itself failed
    cause: str
    detail: str
    rule: str
    options: list[str]  # of wavefold-validate, but for the file

    def command(self, file: Path, *more: str) -> list[str]:
        return [str(fork_bin() / "wavefold-validate"), *self.options, *more, str(file)]


@dataclass
class Outcome:
    """All that is kept of a seed."""

    seed: int
    title: str
    source: str
    target: str
    pipeline: str
    verdicts: dict[str, int] = field(default_factory=Counter)
    reasons: dict[str, int] = field(default_factory=Counter)  # for "not checked"
    findings: list[Finding] = field(default_factory=list)


@dataclass(frozen=True)
class Checker:
    bin: Path
    effort: float
    proofs: bool
    verify: bool
    llc_flags: str

    def options(self, batch: Batch) -> list[str]:
        flags = batch.llc_flags + ["-verify-machineinstrs"] * self.verify
        flags += shlex.split(self.llc_flags)
        wave = [f"--opt-flags={x}" for x in batch.llc_flags if x.startswith("-mattr")]
        return [
            f"--mcpu={batch.target.mcpu}",
            *[f"--llc={self.bin / 'llc'}"] * (self.bin != fork_bin().absolute()),
            f"--llc-flags={shlex.join(flags)}",
            *([f"--optimize={batch.passes}", *wave] if batch.passes else []),
            f"--seed={batch.seed}",
            f"--effort={self.effort}",
            *["--no-proofs"] * (not self.proofs),
            f"--time-limit={_TIME_LIMIT_SECONDS}",
        ]

    def check(self, batch: Batch) -> Outcome:
        outcome = Outcome(
            batch.seed, str(batch), batch.source, str(batch.target), batch.compilation
        )
        if "\ndefine " not in batch.module:
            return outcome
        options = self.options(batch)
        whole = Finding("", "validator", "", "", [*options, "--arguments=any"])
        with tempfile.NamedTemporaryFile(suffix=".ll") as file:
            file.write(batch.module.encode(errors="surrogateescape"))
            file.flush()
            results, whole.detail = validate(whole.command(Path(file.name)))
        if whole.detail:
            whole.detail = whole.detail.replace(file.name, "the module")
            outcome.verdicts["failed"] += 1
            outcome.findings.append(whole)
        for result in results:
            verdict, cause, detail = (result[x] for x in ("verdict", "cause", "detail"))
            if _is_finding(verdict, cause, detail):
                verdict, name = "failed", result["name"]
                passing = result["arguments"] or "any"
                own = f"--arguments={passing}", f"--function={name}"
                outcome.findings.append(
                    Finding(name, cause, detail, result["rule"], [*options, *own])
                )
            elif verdict == "not checked":
                outcome.reasons[f"{cause}: {gist(detail)}"] += 1
            outcome.verdicts[verdict] += 1
        return outcome


def validate(command: Sequence[str]) -> tuple[list[dict[str, Any]], str]:
    """Return the result of each function, and the validator's error if it had one."""
    done = subprocess.run(
        [*command, "--json", "-j1"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    lines = [x for x in done.stderr.splitlines() if "functions done" not in x]
    if done.returncode not in (0, 1, 2) or not done.stdout:
        return [], "\n".join(lines) or f"exit status {done.returncode}"
    errors = "\n".join(x for x in lines if "error:" in x)
    return json.loads(done.stdout)["functions"], errors


def _is_finding(verdict: str, cause: str, detail: str) -> bool:
    if cause in ("crash", "compile error"):
        return not _REFUSALS.search(detail)
    return verdict == "wrong" or (cause == "time limit" and "still running" in detail)


def gist(message: str) -> str:
    """The first line, without what differs between two cases of one cause."""
    line = message.partition("\n")[0]
    for pattern, replacement in (
        (r" on (function|module) '.*| \(in function: .*|<unknown>:0:0: ", ""),
        (r"in function \S+ .*?\): | in function '.*?'", ""),
        (r"(Cannot select:) \w+: [^=]*= (\S+).*", r"\1 \2"),
        (r"(unable to \w+ instruction:).*?\b(G_\w+).*", r"\1 \2"),
        (r"(?<!\w)[%@](?!llvm\.)[\w.$-]+", "X"),
        (r"(@llvm\.[a-z._]+[a-z])\.[\w.]*\d[\w.]*", r"\1"),
        (r"\b0x[0-9a-fA-F]+|(?<![\w.])-?\d+|(?<=\b[sva])\d+", "N"),
    ):
        line = re.sub(pattern, replacement, line)
    return line[:120]


def operations(module: str, function: str) -> list[str]:
    """The opcodes and intrinsics of a function."""
    name = re.escape(function)
    found = re.search(rf'(?ms)^define [^\n]*@"?{name}"?\(.*?\n(.*?)^}}', module)
    body = found[1] if found else ""
    opcodes = re.findall(r"(?m)^  (?:%\S+ = )?(?:tail )?([a-z]+)", body)
    called = re.findall(r"@llvm\.([\w.]+?)(?:\.(?:v\d+)?(?:[ifp]|bf)\d+)*\(", body)
    return sorted({*opcodes, *called} - _PLUMBING)
