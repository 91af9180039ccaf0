"""The cases that are left out or known to fail. docs/hip-suites.md has the format."""

import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Sequence

from wavefold.process import Error


@dataclass(frozen=True)
class Entry:
    cause: str
    names: Sequence[str]
    left_out: bool = False
    # Those of wavefold-sim exec with which the cases must pass.
    options: Sequence[str] = ()


def load(path: Path, suite: str) -> list[Entry]:
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return [Entry(**x) for x in document.get(suite, [])]
    except (TypeError, ValueError) as error:
        raise Error(f"{path}: {error}") from error


def find(entries: Sequence[Entry], name: str) -> Entry | None:
    """A pattern covers a case if it matches its name, or that of its program."""
    names = name, name.partition(" ")[0]
    for entry in entries:
        if any(fnmatchcase(x, pattern) for x in names for pattern in entry.names):
            return entry
    return None
