"""Which cases failed when they last ran, for each checkout, compiler and target."""

import json
from pathlib import Path

from wavefold import ROOT
from wavefold.cache import cache_dir, locked
from wavefold.corpus.keys import content_key


def failures(compiler: str, mcpu: str) -> set[str]:
    path = _path(compiler, mcpu)
    return set(json.loads(path.read_text())) if path.exists() else set()


def record(compiler: str, mcpu: str, ran: set[str], failed: set[str]) -> None:
    path = _path(compiler, mcpu)
    with locked(path):
        partial = path.with_suffix(".partial")
        partial.write_text(json.dumps(sorted(failures(compiler, mcpu) - ran | failed)))
        partial.replace(path)


def _path(compiler: str, mcpu: str) -> Path:
    name = f"{content_key(ROOT)}-{compiler}-{mcpu}.json"
    return cache_dir() / "piglit" / "failures" / name
