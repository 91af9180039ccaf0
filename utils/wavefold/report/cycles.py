"""The scheduling model's cycles for each function, from stock llvm-mca."""

import re
import subprocess
from pathlib import Path

from wavefold.cache import cached_dir
from wavefold.corpus import STOCK_BIN, TRIPLE
from wavefold.corpus.keys import compiler_identity, content_key
from wavefold.process import Error
from wavefold.report.assembly import is_wave64, statements

_MCA = STOCK_BIN / "llvm-mca"
_REGION = re.compile(r"Code Region - f(\d+)\n(?s:.*?)^Total Cycles: +(\d+)", re.M)
_UNREADABLE = re.compile(r"^<stdin>:(\d+):\d+: error:", re.M)


def estimate(assembly: str, mcpu: str) -> dict[str, int]:
    """Leaves out a function that has an instruction which llvm-mca cannot read."""
    functions = statements(assembly)
    lines: list[str] = []
    owners: list[str] = []
    for index, (name, body) in enumerate(functions.items()):
        lines += [f"; LLVM-MCA-BEGIN f{index}", *body, f"; LLVM-MCA-END f{index}"]
        owners += [name] * (len(body) + 2)
    if not any(functions.values()):
        return {}

    flags = [f"-mtriple={TRIPLE}", f"-mcpu={mcpu}"]
    if is_wave64(assembly):
        flags.append("-mattr=+wavefrontsize64")
    output = _run_mca(flags, "\n".join(lines) + "\n")
    unreadable = {owners[int(line) - 1] for line in _UNREADABLE.findall(output)}
    names = list(functions)
    found = {names[int(index)]: int(n) for index, n in _REGION.findall(output)}
    return {name: n for name, n in found.items() if name not in unreadable}


def _run_mca(flags: list[str], text: str) -> str:
    """Its report and its complaints, cached by content."""
    flags = [
        *flags,
        "-iterations=1",
        "-all-views=false",
        "-summary-view",
        "-skip-unsupported-instructions=parse-failure",
    ]

    def fill(folder: Path) -> None:
        done = subprocess.run(
            [_MCA, *flags], input=text, capture_output=True, text=True
        )
        if done.returncode:
            errors = [x for x in done.stderr.splitlines() if "error" in x]
            cause = errors[-1] if errors else f"exit status {done.returncode}"
            raise Error(f"llvm-mca failed: {cause}")
        (folder / "output").write_text(done.stdout + done.stderr)

    key = content_key(compiler_identity(_MCA), flags, text)
    return (cached_dir(f"cycles/{key}", fill) / "output").read_text()
