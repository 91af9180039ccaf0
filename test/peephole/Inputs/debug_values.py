"""Copy MIR from standard input, with a run of debug values before each instruction.

A run is longer than any rewrite searches, and names registers that the tests use.
"""

import re
import sys

REGISTERS = ["$exec", "$sgpr0", "$sgpr2", "$sgpr16", "$vgpr0"] * 7

in_bundle = after_branch = False
for line in sys.stdin:
    is_instruction = re.match(r"    (?!liveins|successors|kernarg)\S", line)
    if is_instruction and not in_bundle and not after_branch:
        sys.stdout.writelines(f"    DBG_VALUE {name}, $noreg\n" for name in REGISTERS)
    in_bundle = "BUNDLE" in line or (in_bundle and line.strip() != "}")
    after_branch = "S_CBRANCH" in line
    sys.stdout.write(line)
