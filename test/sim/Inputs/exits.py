"""exits.py STATUS COMMAND...: run a command that must exit with this status.

Its stderr goes to stdout, for FileCheck.
"""

import subprocess
import sys

status = subprocess.run(sys.argv[2:], stderr=subprocess.STDOUT).returncode
if status != int(sys.argv[1]):
    sys.exit(f"exit status {status}, expected {sys.argv[1]}")
