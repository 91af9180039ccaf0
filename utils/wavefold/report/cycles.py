"""The scheduling model's cycles for each function."""

from wavefold.corpus.arguments import fork_bin
from wavefold.process import run
from wavefold.report.assembly import is_wave64, machine_code


def estimate(assembly: str, mcpu: str) -> dict[str, int]:
    """Leaves out a function that has an instruction which LLVM 19 cannot decode."""
    code = machine_code(assembly)
    results = run(
        fork_bin() / "wavefold-cycles",
        mcpu,
        *(["--wave64"] if is_wave64(assembly) else []),
        stdin="".join(f"{digits}\n" for digits in code.values()),
    )
    return {name: int(n) for name, n in zip(code, results.split()) if n != "-"}
