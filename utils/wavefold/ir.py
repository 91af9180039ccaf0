"""The user's IR files."""

import codecs
from pathlib import Path


def without_byte_order_mark(module: Path, scratch: Path) -> Path:
    """The file itself, or a copy in scratch without the mark that stock llc rejects."""
    data = module.read_bytes()
    if not data.startswith(codecs.BOM_UTF8):
        return module
    copy = scratch / module.name
    copy.write_bytes(data.removeprefix(codecs.BOM_UTF8))
    return copy
