"""Hands rewrites that no rule made to the bench, and prints what it finds."""

import os
import sys
from pathlib import Path
from random import Random

from wavefold.ruletest import table
from wavefold.ruletest.bench import Bench, Rewrite
from wavefold.ruletest.target import TARGETS
from wavefold.ruletest.writer import Case

MOVE = "$vgpr0 = V_MOV_B32_e32 $vgpr1, implicit $exec"
SAVE, RESTORE = "$sgpr8_sgpr9 = S_MOV_B64 $exec", "$exec = S_MOV_B64 $sgpr8_sgpr9"
RUNNABLE = {
    "same": [SAVE, MOVE],
    "inactive lanes": [SAVE, "$exec = S_MOV_B64 -1", MOVE, RESTORE],
    "scc": [MOVE, "$sgpr8 = S_NOT_B32 0, implicit-def $scc"],
    "exec": [MOVE, "$exec = S_MOV_B64 -1"],
    "vcc": [MOVE, "$vcc_hi = S_MOV_B32 0"],
    "float": ["$vgpr0 = V_MAX_F32_e32 $vgpr1, $vgpr1, implicit $mode, implicit $exec"],
}
MISSING = {"missing": ["$vgpr0 = V_XNOR_B32_e32 -1, $vgpr1, implicit $exec"]}


def body(lines):
    lines = ["liveins: $vgpr0, $vgpr1, $scc, $vcc, $sgpr30_sgpr31", *lines]
    lines.append("S_SETPC_B64_return $sgpr30_sgpr31")
    return "  bb.0:\n" + "".join(f"    {x}\n" for x in lines)


tools = Path(os.environ["WAVEFOLD_BIN"])
entry = table.load(tools / "wavefold-prove", "^and-to-pack$")[0]
for rewrites in RUNNABLE, MISSING:
    bench = Bench(tools, TARGETS[1], Path(sys.argv[1]))
    for name, lines in rewrites.items():
        case = Case(entry, 0, 0, 0, body([MOVE]), {"vgpr0", "scc", "vcc_hi"}, False)
        bench.rewrites.append(Rewrite(case, body(lines), set()))
    bench.execute(Random(0))
    for name, rewrite in zip(rewrites, bench.rewrites):
        causes = [x.cause for x in bench.failures if x.case is rewrite.case]
        print(f"{name}: {causes[0] if causes else 'passes'}")
