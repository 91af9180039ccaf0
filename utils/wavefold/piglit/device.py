"""What the simulated OpenCL device offers, and so which cases piglit would skip."""

import functools
import math
import re

from wavefold import corpus
from wavefold.piglit.header import Case, Program
from wavefold.process import run

PLATFORM = "Wavefold"
VERSION = 20  # of OpenCL C, times ten
MAX_GROUP_SIZE = 256  # what clang assumes of an OpenCL kernel


@functools.cache
def extensions(mcpu: str) -> frozenset[str]:
    flags = corpus.clang_flags("opencl", mcpu)
    macros = run(corpus.STOCK_BIN / "clang", *flags, "-E", "-dM", "-")
    return frozenset(re.findall(r"^#define (cl_\w+)", macros, re.M))


def reason_to_skip(program: Program, case: Case, mcpu: str) -> str | None:
    if program.version_min > VERSION:
        return f"needs OpenCL C {program.version_min / 10}"
    if missing := set(program.extensions) - extensions(mcpu):
        return f"needs {', '.join(sorted(missing))}"
    if not program.device_regex.search(mcpu):
        return f"needs a device that matches {program.device_regex.pattern}"
    if not program.platform_regex.search(PLATFORM):
        return f"needs a platform that matches {program.platform_regex.pattern}"
    if math.prod((case.local_size or ())[: case.dimensions]) > MAX_GROUP_SIZE:
        return f"needs work-groups larger than {MAX_GROUP_SIZE}"
    return None


def group_size(grid: tuple[int, ...]) -> tuple[int, ...]:
    """For a case that gives no local_size: large, and dividing the grid evenly."""
    sizes: list[int] = []
    for extent in grid:
        room = MAX_GROUP_SIZE // math.prod(sizes)
        sizes.append(max(x for x in range(1, room + 1) if extent % x == 0))
    return tuple(sizes)
