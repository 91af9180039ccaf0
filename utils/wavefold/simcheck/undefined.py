"""Telling a miscompile from a kernel that uses an undefined value.

Such a value is whatever a register last held, which differs between any two
compilers. With zeros in its place, the two must agree.
"""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

from wavefold import corpus
from wavefold.cache import cached_dir
from wavefold.corpus.keys import content_key, file_digest
from wavefold.ir import without_byte_order_mark
from wavefold.process import run
from wavefold.simcheck.code import Compiler
from wavefold.simcheck.simulator import Kernel, Report, Simulator

_UNDEFINED = re.compile(r"(?<=[ \[])(?:undef|poison)(?=[ ,>)\]]|$)")


def with_zeros(module: Path) -> Path:
    """Return the module with zeros for the undef and poison in its instructions."""

    def fill(folder: Path) -> None:
        path = folder / "zeros.ll"
        with tempfile.TemporaryDirectory() as scratch:
            source = without_byte_order_mark(module, Path(scratch))
            run(corpus.llvm_tool("opt"), "-S", source, "-o", path)
        lines = path.read_text().splitlines()
        path.write_text(
            "".join(
                (_UNDEFINED.sub("zeroinitializer", x) if x[:1] == " " else x) + "\n"
                for x in lines
            )
        )

    key = content_key("zeros", file_digest(module))
    return cached_dir(f"simcheck/{key}", fill) / "zeros.ll"


def diff(
    simulator: Simulator,
    compilers: tuple[Compiler, Compiler],
    module: Path,
    mcpu: str,
    *options: str,
) -> Report:
    """Compare. A kernel that differs only without the zeros is "undefined"."""

    def compare(source: Path, *more: str) -> Report:
        a, b = (compiler.compile(source, mcpu) for compiler in compilers)
        return simulator.diff(a, b, *options, *more)

    def settle(kernel: Kernel) -> Kernel:
        if kernel.verdict != "different":
            return kernel
        (again,) = compare(with_zeros(module), f"--kernel={kernel.name}").kernels
        if again.verdict != "same":
            return kernel
        text = f"{kernel.name}: undefined: same only with zeros for undef and poison"
        return Kernel(kernel.name, "undefined", text)

    report = compare(module)
    return replace(report, kernels=[settle(kernel) for kernel in report.kernels])
