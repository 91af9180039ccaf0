"""wavefold-lit: LLVM's lit, with the project's version and examples.

The first argument is lit's own script.
"""

import os
import sys
from pathlib import Path

HELP = """\
wavefold-lit runs the project's tests. It takes the options of LLVM's lit.

examples:
  build/bin/wavefold-lit -sv test/peephole
  build/bin/wavefold-lit -s test/upstream --filter fold-operands
  build/bin/wavefold-lit -s -Dtools=/usr/lib/llvm-19/bin test/faults
"""

if "--version" in sys.argv:
    version = (Path(__file__).resolve().parents[1] / "VERSION").read_text().strip()
    print(f"wavefold-lit {version}", flush=True)
elif "--help" in sys.argv or "-h" in sys.argv:
    print(HELP, flush=True)
os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
