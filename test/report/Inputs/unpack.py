"""unpack.py NAME VERSION [FOLDER...] prints the version and files that it got."""

import sys

from wavefold import packages
from wavefold.process import exit_with


def main():
    package = packages.unpack(sys.argv[1], sys.argv[2], tuple(sys.argv[3:]))
    files = sorted(x for x in package.root.rglob("*") if x.is_file())
    print(package.version, *(x.relative_to(package.root) for x in files))
    return 0


exit_with(main)
