"""Copies of stock's programs that run on the fork's libLLVM."""

import struct
import tempfile
from pathlib import Path
from typing import Sequence

from ..corpus.keys import content_key, file_digest
from ..process import Error, run

_PT_DYNAMIC = 2
_DT_RPATH = 15
_DT_RUNPATH = 29


def stage(stock: Path, copy: Path, objcopy: Path, parts: Sequence[Path]) -> None:
    """Copy a program. Given the parts that decide its output, mark it with them."""
    with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".") as folder:
        draft, mark = Path(folder, copy.name), Path(folder, "mark")
        draft.write_bytes(_with_rpath(stock))
        draft.chmod(0o755)
        if parts:
            mark.write_bytes(_mark(parts))
            run(objcopy, f"--add-section=.wavefold={mark}", draft)
        draft.replace(copy)


def _with_rpath(program: Path) -> bytearray:
    """Turn RUNPATH into RPATH, which LD_LIBRARY_PATH cannot override with stock."""
    image = bytearray(program.read_bytes())
    if image.startswith(b"\x7fELF\x02\x01"):
        (headers,) = struct.unpack_from("<Q", image, 32)
        header_size, count = struct.unpack_from("<HH", image, 54)
        for header in range(headers, headers + count * header_size, header_size):
            kind, start, size = struct.unpack_from("<I4xQ16xQ", image, header)
            if kind != _PT_DYNAMIC:
                continue
            for entry in range(start, start + size, 16):
                (tag,) = struct.unpack_from("<Q", image, entry)
                if tag in (_DT_RPATH, _DT_RUNPATH):
                    struct.pack_into("<Q", image, entry, _DT_RPATH)
                    return image
    raise Error(f"{program} has no RUNPATH, so a copy would not load the fork")


def _mark(parts: Sequence[Path]) -> bytes:
    """ccache knows a compiler by the bytes of its driver, or by its size and time.

    Packaging can give all files one time, so the size follows the digest too.
    """
    files = [x for p in parts for x in (sorted(p.iterdir()) if p.is_dir() else [p])]
    key = content_key(*map(file_digest, files))
    return key.encode() + bytes(8 * (int(key, 16) % 2**14 + 1))
