"""Fill a folder with a one-package repository and an apt.conf that sees only it."""

import hashlib
import subprocess
import sys
from pathlib import Path

CONTROL = """\
Package: demo
Version: 1.0-2
Architecture: all
Maintainer: Wavefold
Description: test input
"""

top = Path(sys.argv[1])
for name in "tree/DEBIAN", "tree/usr/a", "tree/usr/b", "repository", "lists", "empty":
    (top / name).mkdir(parents=True)
(top / "tree/DEBIAN").chmod(0o755)
(top / "tree/DEBIAN/control").write_text(CONTROL)
(top / "tree/usr/a/first").touch()
(top / "tree/usr/b/second").touch()
archive = top / "repository/demo.deb"
subprocess.run(["dpkg-deb", "--build", top / "tree", archive], check=True)
data = archive.read_bytes()
(top / "repository/Packages").write_text(
    f"{CONTROL}Filename: ./demo.deb\nSize: {len(data)}\n"
    f"SHA256: {hashlib.sha256(data).hexdigest()}\n"
)
(top / "sources.list").write_text(f'deb [trusted=yes] "copy:{top}/repository" ./\n')
(top / "apt.conf").write_text(
    f'Dir::Etc::sourcelist "{top}/sources.list";\n'
    f'Dir::Etc::sourceparts "{top}/empty";\n'
    f'Dir::Etc::parts "{top}/empty";\n'
    f'Dir::State::lists "{top}/lists";\n'
    'Dir::State::status "/dev/null";\n'
    f'Dir::Cache "{top}/empty";\n'
)
