"""The list of known failures. docs/piglit.md describes the format."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Sequence

from wavefold.piglit.header import Program
from wavefold.process import Error

COMPILERS = ("stock", "fork")


@dataclass(frozen=True)
class KnownFailure:
    cause: str
    names: Sequence[str]  # of programs or of cases
    mcpu: Sequence[str] = ()  # empty for all
    compiler: str | None = None  # None for both
    compiles: bool = True

    def applies(self, mcpu: str, compiler: str) -> bool:
        return mcpu in (self.mcpu or [mcpu]) and self.compiler in (None, compiler)


def load(path: Path, programs: Sequence[Program]) -> list[KnownFailure]:
    """Read the list, and check that all it names is among the programs."""
    names = {x.name for x in programs} | {c.name for x in programs for c in x.cases}
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        tables = document.pop("failure", [])
        if document or not isinstance(tables, list):
            raise Error("expected only [[failure]] tables")
        return [_entry(table, names) for table in tables]
    except (Error, ValueError) as error:
        raise Error(f"{path}: {error}") from error


def _entry(table: Any, names: set[str]) -> KnownFailure:
    try:
        entry = KnownFailure(**table)
    except TypeError:
        raise Error(
            "a [[failure]] has cause and names, and may have mcpu, compiler and "
            f"compiles: {table}"
        ) from None
    if not isinstance(entry.cause, str) or not entry.cause.strip():
        raise Error(f"the entry for {entry.names} gives no cause")
    for value in entry.names, entry.mcpu or []:
        if not isinstance(value, list) or not all(isinstance(x, str) for x in value):
            raise Error(f"expected a list of strings, found {value!r}")
    if entry.compiler not in (None, *COMPILERS):
        raise Error(f"compiler must be stock or fork, not {entry.compiler!r}")
    if not isinstance(entry.compiles, bool):
        raise Error(f"compiles must be true or false, not {entry.compiles!r}")
    if unknown := set(entry.names) - names:
        raise Error(f"there is no program or case '{min(unknown)}'")
    return entry
