"""The per-user cache, which all clones share."""

import fcntl
import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator


def cache_dir() -> Path:
    if chosen := os.environ.get("WAVEFOLD_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wavefold"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Exclude other processes and threads that lock the same path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path.with_name(f".{path.name}.lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def cached_dir(name: str, fill: Callable[[Path], None]) -> Path:
    """Return a folder of the cache, calling fill(folder) if it is not there yet.

    The folder gets its name only once it is complete, so an interrupted or failed
    fill is simply run again next time.
    """
    final = cache_dir() / name
    if final.is_dir():
        return final
    with locked(final):
        if not final.is_dir():
            partial = final.with_name(f".{final.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            try:
                fill(partial)
                partial.rename(final)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return final
