"""windows.py SOURCE TARGET: copy a file, with a byte-order mark and CRLF line ends."""

import sys
from pathlib import Path

source, target = map(Path, sys.argv[1:])
target.parent.mkdir(exist_ok=True)
target.write_text(source.read_text("utf-8"), encoding="utf-8-sig", newline="\r\n")
