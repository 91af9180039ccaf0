"""Running jobs on all cores, with progress on stderr."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Callable, Sequence, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

LOG_INTERVAL_SECONDS = 10


def parallel_map(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int | None, label: str
) -> list[Result]:
    """Return the results in order. An exception cancels the jobs not yet started."""
    terminal = sys.stderr.isatty()
    logged = time.monotonic()
    pool = ThreadPoolExecutor(jobs or len(os.sched_getaffinity(0)))
    try:
        futures = [pool.submit(work, item) for item in items]
        if terminal:
            print(f"{label}: 0/{len(items)}", end="", file=sys.stderr, flush=True)
        for done, future in enumerate(as_completed(futures), 1):
            future.result()
            progress = f"{label}: {done}/{len(items)}"
            if terminal:
                print(f"\r{progress}", end="", file=sys.stderr, flush=True)
            elif time.monotonic() - logged > LOG_INTERVAL_SECONDS:
                print(progress, file=sys.stderr)
                logged = time.monotonic()
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)
        if terminal:
            print("\r\033[K", end="", file=sys.stderr, flush=True)
