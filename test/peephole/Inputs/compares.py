"""Print a MIR test of every v_cmpx, with a constant as its second source.

Shrinking has to swap the sources, so the expected condition is the mirror image.
"""

import sys

MIRROR = {"LT": "GT", "LE": "GE", "NLT": "NGT", "NLE": "NGE"}
MIRROR |= {right: left for left, right in MIRROR.items()}
INTEGER = "LT LE GT GE EQ NE".split()
FLOAT = "LT LE GT GE EQ LG O U NLT NLE NGT NGE NEQ NLG".split()


def compares(suffix16):
    for kind in "IUF":
        for bits in 16, 32, 64:
            for condition in FLOAT if kind == "F" else INTEGER:
                yield condition, f"{kind}{bits}", suffix16 if bits == 16 else ""


print("---\nname: f\ntracksRegLiveness: true\nbody: |\n  bb.0:")
print("    liveins: $vgpr0_vgpr1")
for condition, type_, suffix in compares("" if sys.argv[1] == "gfx1030" else "_t16"):
    wide = type_.endswith("64")
    source = "$vgpr0_vgpr1" if wide else "$vgpr0"
    if type_[0] == "F":
        operands = f"0, {source}, 0, 0, 0, implicit-def $exec, implicit $mode"
    else:
        operands = f"{source}, 0, implicit-def $exec"
    opcode = f"V_CMPX_{condition}_{type_}{suffix}_nosdst_e64"
    print(f"    {opcode} {operands}, implicit $exec")
    short = f"v_cmpx_{MIRROR.get(condition, condition)}_{type_}_e32".lower()
    print(f"    ; CHECK: {short} 0, {'v[0:1]' if wide else 'v0'}")
print("    S_ENDPGM 0\n...")
