"""assemble.py MCPU SOURCE OUTPUT [LLVM-MC FLAG...]: wrap assembly in a kernel.

The kernel is called k, and takes one buffer. It starts with the buffer's address
in s[0:1] and the work-item's ID in v0, and has 256 bytes each of LDS and scratch.
Denormals are kept, and IEEE mode is on.
"""

import subprocess
import sys
from pathlib import Path

mcpu, source, output, *flags = sys.argv[1:]
extra = ".amdhsa_accum_offset 32" if mcpu in ("gfx90a", "gfx942") else ""
text = f"""
.text
.p2align 8
.globl k
.type k,@function
k:
  s_load_dwordx2 s[0:1], s[0:1], 0
  s_waitcnt lgkmcnt(0)
{Path(source).read_text()}
  s_endpgm
.size k, . - k

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 256
  .amdhsa_private_segment_fixed_size 256
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_next_free_vgpr 64
  .amdhsa_next_free_sgpr 32
  {extra}
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .args: [{{.offset: 0, .size: 8, .value_kind: global_buffer}}]
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 256
    .private_segment_fixed_size: 256
    .max_flat_workgroup_size: 256
    .wavefront_size: 64
    .sgpr_count: 32
    .vgpr_count: 64
.end_amdgpu_metadata
"""
assembler = ["llvm-mc", "-triple=amdgcn-amd-amdhsa", f"-mcpu={mcpu}", "-filetype=obj"]
subprocess.run(
    [*assembler, *flags, "-o", f"{output}.o"], input=text, text=True, check=True
)
subprocess.run(["ld.lld", "-shared", f"{output}.o", "-o", output], check=True)
