"""Content keys for cached compiler output."""

import functools
import hashlib
import json
import re
import threading
from pathlib import Path

from wavefold.process import Error, run

_hashing = threading.Lock()  # so that parallel jobs hash a large library only once


def content_key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:24]


def file_digest(path: Path) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def compiler_identity(program: Path) -> str:
    """A key that changes with a program or with the LLVM libraries that it loads.

    The fork's programs are copies of stock's: what it changes is in libLLVM.
    """
    with _hashing:
        return _identity(program)


_library_digest = functools.cache(file_digest)


@functools.cache
def _identity(program: Path) -> str:
    program = program.resolve()
    try:
        listing = run("ldd", program)
    except Error:  # a static program or a script
        listing = ""
    libraries = re.findall(r"^\s*lib(?:LLVM|clang)\S* => (.+) \(0x", listing, re.M)
    digests = [_library_digest(Path(path).resolve()) for path in libraries]
    return content_key(file_digest(program), digests)
