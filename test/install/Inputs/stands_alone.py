"""stands_alone.py PREFIX [DEPENDS]: no link or library leads out of a toolchain.

The exceptions are the system's ordinary libraries. Given a Depends field, each that a
program names must be in one of its packages.
"""

import re
import subprocess
import sys
from pathlib import Path


def output(*command):
    return subprocess.check_output(command, text=True)


prefix = Path(sys.argv[1]).resolve()
for path in prefix.rglob("*"):
    assert path.resolve(strict=True).is_relative_to(prefix), path

needed = set()
for path in *prefix.glob("bin/*"), *prefix.glob("lib/*.so*"):
    with path.open("rb") as file:
        if file.read(4) != b"\x7fELF":
            continue
    dynamic = output("llvm-readelf", "--dynamic", path)
    needed.update(re.findall(r"Shared library: \[(.*)\]", dynamic))
    for folders in re.findall(r"Library r(?:un)?path: \[(.*)\]", dynamic):
        assert folders.startswith("$ORIGIN/"), (path, folders)
    for library in re.findall(r"lib(?:LLVM|clang)\S* => (.*) \(", output("ldd", path)):
        assert Path(library).resolve().is_relative_to(prefix), (path, library)
needed -= {path.name for path in prefix.glob("lib/*")}
assert "libc.so.6" in needed, needed

if sys.argv[2:]:
    packages = [word.split()[0] for word in Path(sys.argv[2]).read_text().split(",")]
    files = output("dpkg-query", "--listfiles", *packages).splitlines()
    missing = needed - {Path(file).name for file in files}
    assert not missing, missing
