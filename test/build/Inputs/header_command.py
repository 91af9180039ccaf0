"""Copy an example to the current folder, and run the command in its header."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

example = Path(sys.argv[1])
shutil.copyfile(example, example.name)
lines = re.findall(r"(?m)^//   +(.*?)\\?$", example.read_text().split("\n\n")[0])
command = shlex.split(" ".join(lines)) + ["-mllvm", "-verify-machineinstrs"]
sys.exit(subprocess.call(command))
