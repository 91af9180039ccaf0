"""A kernel that calls pairs of functions on the same registers, and compares them.

Each workgroup is one wave and one trial. For each pair it stores the sum of BIT_OF
the registers that the two functions leave different.
"""

import struct
from random import Random

from wavefold.ruletest.target import EXEC, SCC, SGPRS, VCC, VGPRS, Target

TRIALS = 16
# These travel in s4 to s29, and the first and last are moved into place for a call.
SCALARS = [*EXEC, *SCC, "mode", *SGPRS, *VCC]
BIT_OF = {x: 1 << n for n, x in (*enumerate(VGPRS), *enumerate(SCALARS, 32))}
# The first VGPR and SGPR of three sets of registers. A function may destroy v0 to v39
# and s0 to s31.
CALL, INPUT, SAVED = (0, 4), (40, 36), (56, 62)
EDGES = [
    *(0, 0, 1, 2, 3, 4, 16, 31, 32, 33, 63, 64, 65, 0xFF, 0x7FFF, 0x8000, 0xFFFF),
    *(0xFFFFFF, 0x1000000, 0x7FFFFFFF, 0x80000000, 0x80000001, 0xFFFFFFF0),
    *(0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFF, 0x12345678),
    *(0x3C00, 0xBC00, 0x7C00, 0x7E00, 0x3F800000, 0xBF800000, 0x3F000000),
    *(0x7F800000, 0xFF800000, 0x7FC00000, 0x7F800001, 0x3FF00000, 0x7FF00000),
]


def inputs(target: Target, random: Random) -> tuple[bytes, list[int]]:
    """The registers of all trials, each lane's in a row, and each trial's EXEC."""
    data, masks = [], []
    every_lane = (1 << target.wave_size) - 1
    for trial in range(TRIALS):
        # A few values recur, so that registers are often equal.
        common = [random.choice(EDGES) for _ in range(trial % 4 + 2)]

        def word(common: list[int] = common) -> int:
            pool = random.choice((common, common, EDGES, None))
            return random.choice(pool) if pool else random.getrandbits(32)

        special = (every_lane, 0, 1 << random.randrange(target.wave_size))
        mask = special[trial] if trial < 3 else random.getrandbits(target.wave_size)
        masks.append(mask)
        scalars = [mask % (1 << 32), mask >> 32, random.getrandbits(1)]
        scalars += [random.getrandbits(10)] + [word() for _ in SCALARS[4:]]
        for _ in range(target.wave_size):
            data += [word() for _ in VGPRS] + scalars
    return struct.pack(f"<{len(data)}I", *data), masks


def table(pairs: list[tuple[str, str, bool]]) -> str:
    """Assembly that lists two functions, and whether inactive lanes count."""
    rows = "".join(f".quad {a}, {b}, {-int(all_lanes)}\n" for a, b, all_lanes in pairs)
    return f".data\n.protected pairs\n.globl pairs\n.p2align 3\npairs:\n{rows}"


def _moves(to: tuple[int, int], source: tuple[int, int]) -> list[str]:
    moves = [f"v_mov_b32 v{to[0] + n}, v{source[0] + n}" for n in range(len(VGPRS))]
    for n in range(0, len(SCALARS), 2):
        pairs = (f"s[{x[1] + n}:{x[1] + n + 1}]" for x in (to, source))
        moves.append(f"s_mov_b64 {', '.join(pairs)}")
    return moves


def _trial(target: Target) -> str:
    """Calls $1 and $2, and compares; also the inactive lanes if $3 is all ones."""
    bits = f"b{target.wave_size}"
    wide = target.wave_size == 64
    exec_mask, vcc = ("exec", "vcc") if wide else ("exec_lo", "vcc_lo")
    saved, lanes = ("s[4:5]", "s[0:1]") if wide else ("s4", "s0")

    def call(function: str) -> list[str]:
        return _moves(CALL, INPUT) + [
            "s_setreg_b32 hwreg(HW_REG_MODE, 0, 10), s7",
            "s_mov_b64 vcc, s[28:29]",
            f"s_mov_{bits} {exec_mask}, {saved}",
            "s_cmp_lg_u32 s6, 0",
            f"s_swappc_b64 s[30:31], {function}",
            "s_cselect_b32 s6, 1, 0",
            f"s_mov_{bits} {saved}, {exec_mask}",
            f"s_mov_{bits} {exec_mask}, -1",
            "s_mov_b64 s[28:29], vcc",
        ]

    code = call("$1") + _moves(SAVED, CALL) + call("$2")
    code += ["s_or_b64 s[0:1], s[4:5], $3", "s_mov_b64 s[2:3], 0"]
    # Each s_addc shifts SCC in from the right.
    for n in reversed(range(len(VGPRS))):
        code.append(f"v_cmp_ne_u32 {vcc}, v{CALL[0] + n}, v{SAVED[0] + n}")
        code += [f"s_and_{bits} {vcc}, {vcc}, {lanes}", "s_addc_u32 s2, s2, s2"]
    for n in reversed(range(len(SCALARS))):
        code.append(f"s_cmp_lg_u32 s{CALL[1] + n}, s{SAVED[1] + n}")
        code.append("s_addc_u32 s3, s3, s3")
    return "\\0A".join(code)


def kernel(target: Target) -> str:
    loads, pinned = [], []
    for n in range(len(VGPRS) + len(SCALARS)):
        address = f"getelementptr %registers, ptr addrspace(1) %in, i32 %item, i32 {n}"
        loads += [f"%at{n} = {address}"]
        loads += [f"%word{n} = load i32, ptr addrspace(1) %at{n}"]
        if n < len(VGPRS):
            pinned.append((f"{{v{INPUT[0] + n}}}", f"i32 %word{n}"))
            continue
        loads.append(f"%same{n} = call i32 @llvm.amdgcn.readfirstlane(i32 %word{n})")
        pinned.append((f"{{s{INPUT[1] + n - len(VGPRS)}}}", f"i32 %same{n}"))
    clobbered = [f"v{n}" for n in range(INPUT[0])] + ["vcc", "scc"]
    clobbered += [f"v{SAVED[0] + n}" for n in range(len(VGPRS))]
    clobbered += [f"s{n}" for n in (0, 1, *range(CALL[1], 32))]
    clobbered += [f"s{SAVED[1] + n}" for n in range(len(SCALARS))]
    constraints = ["=&{s[2:3]}", "s", "s", "s"] + [x for x, _ in pinned]
    constraints += [f"~{{{x}}}" for x in clobbered]
    newline = "\n  "
    return f"""\
%registers = type [{len(pinned)} x i32]
@pairs = external protected addrspace(4) constant [0 x i64]
define amdgpu_kernel void @main(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n)
    "amdgpu-flat-work-group-size"="1,64" {{
start:
  %trial = call i32 @llvm.amdgcn.workgroup.id.x()
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %first = mul i32 %trial, {target.wave_size}
  %item = add i32 %first, %lane
  {newline.join(loads)}
  br label %loop
loop:
  %pair = phi i32 [0, %start], [%next, %loop]
  %at = getelementptr [3 x i64], ptr addrspace(4) @pairs, i32 %pair
  %row = load [3 x i64], ptr addrspace(4) %at
  %old = extractvalue [3 x i64] %row, 0
  %new = extractvalue [3 x i64] %row, 1
  %inactive = extractvalue [3 x i64] %row, 2
  %bits = call i64 asm sideeffect "{_trial(target)}", "{",".join(constraints)}"
      (i64 %old, i64 %new, i64 %inactive, {", ".join(x for _, x in pinned)})
  %to = getelementptr [{TRIALS} x i64], ptr addrspace(1) %out, i32 %pair, i32 %trial
  store i64 %bits, ptr addrspace(1) %to
  %next = add i32 %pair, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}}
"""
