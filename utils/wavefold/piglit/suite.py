"""Finding piglit's programs, and choosing the sample."""

import itertools
import sysconfig
from pathlib import Path

from wavefold import packages
from wavefold.piglit import header
from wavefold.piglit.header import Program
from wavefold.process import Error

PACKAGE = ("piglit", "0~git20220119-124bca3c9-1")
SAMPLE_STRIDE = 11  # a prime, so as not to fall in step with the generated types

_HOME = f"usr/lib/{sysconfig.get_config_var('MULTIARCH')}/piglit"
_FOLDERS = {
    "execute": f"{_HOME}/tests/cl/program/execute",
    "generated": f"{_HOME}/generated_tests/cl",
}


def piglit_programs() -> list[Program]:
    """Only two folders are unpacked: the whole package takes 2 GB."""
    root = packages.unpack(*PACKAGE, tuple(_FOLDERS.values())).root
    return [
        header.load(path, f"{prefix}/{path.relative_to(root / folder).with_suffix('')}")
        for prefix, folder in _FOLDERS.items()
        for path in sorted((root / folder).rglob("*"))
        if path.suffix in header.SUFFIXES
    ]


def own_programs(paths: list[Path]) -> list[Program]:
    for path in paths:
        if path.suffix not in header.SUFFIXES:
            raise Error(f"{path}: expected one of {', '.join(header.SUFFIXES)}")
    return [header.load(path, str(path)) for path in dict.fromkeys(paths)]


def sample(programs: list[Program]) -> list[Program]:
    """Evenly spaced programs from every folder."""
    ordered = sorted(programs, key=lambda program: (program.folder, program.name))
    folders = itertools.groupby(ordered, lambda program: program.folder)
    return [x for _, group in folders for x in list(group)[::SAMPLE_STRIDE]]
