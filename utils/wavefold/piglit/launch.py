"""Running one case in the simulator, and checking what it stored."""

import shlex
from pathlib import Path

from wavefold.piglit import device
from wavefold.piglit.arguments import Data, Opaque
from wavefold.piglit.build import CodeObject, Kernel
from wavefold.piglit.header import Case
from wavefold.process import Error, run

# piglit asks for a local buffer with the size of a pointer, whatever the header says.
_MIN_LOCAL_BYTES = 8
# One case derives a WPA key, which takes more than the simulator's default.
_MAX_STEPS = 100_000_000


def check(case: Case, code: CodeObject, simulator: Path, folder: Path) -> None:
    """Raise Error if the case fails. The folder gets its files and a run.sh."""
    if case.kernel not in code.kernels:
        raise Error(f"the program has no kernel {case.kernel}")
    kernel = code.kernels[case.kernel]
    command = [str(simulator), "run", str(code.path), "--kernel", case.kernel]
    command += _geometry(case, kernel)
    script = ["#!/bin/sh", 'cd "$(dirname "$0")" || exit']
    for index in range(len(case.inputs.keys() | case.outputs.keys())):
        spec = _argument(case, kernel, index, folder)
        command += ["--arg", spec]
        if spec.startswith("inout:"):
            script.append(f"cp {index}.in {index}.out")
    command += ["--max-steps", str(_MAX_STEPS)]
    script.append(f'exec {shlex.join(command)} "$@"\n')
    (folder / "run.sh").write_text("\n".join(script), errors="surrogateescape")
    run(*command, cwd=folder)

    for index, expected in sorted(case.outputs.items()):
        assert isinstance(expected, Data)
        output = folder / f"{index}.out"
        if not output.exists():
            raise Error(f"the simulator did not write argument {index}")
        mismatch = expected.mismatch(output.read_bytes())
        if mismatch and not case.expect_fail:
            raise Error(f"argument {index} {mismatch}")
        if case.expect_fail and not mismatch:
            raise Error(f"argument {index} matches, in spite of expect_test_fail")


def _geometry(case: Case, kernel: Kernel) -> list[str]:
    grid = case.global_size[: case.dimensions]
    block = case.local_size or kernel.required_group_size or device.group_size(grid)
    options = {"--grid": grid, "--block": block}
    if case.global_offset and any(case.global_offset):
        options["--global-offset"] = case.global_offset
    words = []
    for option, sizes in options.items():
        words += [option, ",".join(map(str, sizes[: case.dimensions]))]
    return words


def _argument(case: Case, kernel: Kernel, index: int, folder: Path) -> str:
    """Write an argument's files, and return its SPEC for the simulator."""
    given = case.inputs.get(index) or case.outputs[index]
    expected = case.outputs.get(index, given)
    for argument in given, expected:
        if isinstance(argument, Opaque):
            raise Error(f"{argument.kind} arguments cannot be passed to the simulator")
    assert isinstance(given, Data)
    if index not in case.inputs:
        return f"out:{index}.out:{given.size}"
    if given.contents is None:
        local = index in kernel.local_pointers
        return f"local:{max(given.size, _MIN_LOCAL_BYTES)}" if local else "null"
    if not given.is_buffer and given.type.width == 1:
        return f"{given.type.simulator_name}:{given.type.unpack(given.contents)[0]}"
    (folder / f"{index}.in").write_bytes(given.contents)
    if not given.is_buffer:
        return f"in:{index}.in"
    # A kernel may write to any of piglit's buffers, whether or not it is checked.
    (folder / f"{index}.out").write_bytes(given.contents)
    return f"inout:{index}.out"
