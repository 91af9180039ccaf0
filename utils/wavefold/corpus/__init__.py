"""Real kernels from Debian packages, and what it takes to compile such sources."""

from wavefold.corpus.bitcode import build, build_entry, fetch
from wavefold.corpus.frontend import (
    STOCK_BIN,
    TRIPLE,
    check_target,
    clang_flags,
    device_libs,
    llvm_tool,
)
from wavefold.corpus.manifest import Entry, entries

__all__ = [
    "STOCK_BIN",
    "TRIPLE",
    "Entry",
    "build",
    "build_entry",
    "check_target",
    "clang_flags",
    "device_libs",
    "entries",
    "fetch",
    "llvm_tool",
]
