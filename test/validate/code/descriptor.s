// A descriptor and its metadata cover the kernel and what it calls.
// DEFINE: %{as} = %stock/llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -mattr=-xnack -filetype=obj -I %S/Inputs %s -o %t.o
// RUN: %{as} --defsym CURED=0 && not wavefold-validate %t.o | FileCheck %s
// RUN: %{as} --defsym CURED=1 && wavefold-validate %t.o | grep ' 0 wrong, 0 not checked'

.include "cases.inc"

// The descriptor is written as words, since the assembler refuses wrong ones.
// By default: 8 VGPRs and no AGPR, 16 SGPRs, and s[0:3] for scratch, followed
// by the pointer to the arguments.
.macro kernel name, rsrc1=0, accum=1, rsrc2=12, enables=9, scratch=0, lds=0, statedlds=0, statedvgprs=0, dynamic=false, items=64
  s_endpgm
  .rodata
  .p2align 6
  .type \name\().kd, @object
\name\().kd:
  .long \lds, \scratch, 8, 0
  .quad \name - \name\().kd
  .long 0, 0, 0, 0, 0, \accum, \rsrc1, \rsrc2, \enables, 0
  .amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - { .name: \name, .symbol: \name\().kd, .kernarg_segment_size: 8,
      .kernarg_segment_align: 8, .wavefront_size: 64,
      .group_segment_fixed_size: \statedlds,
      .private_segment_fixed_size: \scratch, .uses_dynamic_stack: \dynamic,
      .sgpr_count: 0, .vgpr_count: \statedvgprs, .max_flat_workgroup_size: \items,
      .args: [{ .offset: 0, .size: 8, .value_kind: by_value, .type_name: long }] }
...
  .end_amdgpu_metadata
  .text
  case \name
.endm

case uses_v8
  v_mov_b32 v8, 0
  s_setpc_b64 s[30:31]

// CHECK: callee_vgprs: wrong: vgprs: the code needs 9 VGPRs, and the descriptor gives 8
// CHECK-NEXT: uses_v8+0x0: v_mov_b32_e32 v8, 0
kernel callee_vgprs, rsrc1=(4<<6)+CURED, accum=3
  call uses_v8

// CHECK: accum_offset: wrong: vgprs: the code needs 5 VGPRs, and the descriptor gives 4
kernel accum_offset, accum=CURED
  v_mov_b32 v4, 0

// CHECK: agprs: wrong: agprs: the code needs 5 AGPRs, and the descriptor gives 4
kernel agprs, rsrc1=CURED, accum=0
  v_accvgpr_write_b32 a4, 0

// CHECK: vcc_on_top: wrong: sgprs: the code needs 17 SGPRs
kernel vcc_on_top
  s_mov_b32 s14, 0
  wrong s_mov_b64 vcc, 0

// CHECK: flat_scratch_on_top: wrong: sgprs: the code needs 17 SGPRs
kernel flat_scratch_on_top, rsrc1=(CURED<<7)
  s_mov_b32 flat_scratch_lo, s10

// CHECK: stated_vgprs: wrong: metadata-registers:
kernel stated_vgprs, statedvgprs=2
  v_mov_b32 v[2 - CURED], 0

// CHECK: large_group: wrong: group-size: a workgroup of 1024 has no room for 136 vector registers
kernel large_group, rsrc1=16-CURED, items=1024

// CHECK: stated_lds: wrong: metadata-sizes:
kernel stated_lds, lds=32-16*CURED, statedlds=16

// CHECK: user_sgprs: wrong: user-sgprs: the descriptor enables 6 user SGPRs, and counts 5
kernel user_sgprs, rsrc2=10+2*CURED

// CHECK: scratch_off: wrong: scratch-off:
kernel scratch_off, scratch=4, rsrc2=12+CURED

// CHECK: own_frame: wrong: scratch-size: the code needs 17 bytes of scratch, and the descriptor gives 16
kernel own_frame, scratch=16, rsrc2=13
  buffer_store_dword v0, off, s[0:3], 0 offset:13-CURED

case has_frame
  s_mov_b32 s33, s32
  s_addk_i32 s32, 0x400
  buffer_store_dword v0, off, s[0:3], s33 offset:8-4*CURED
  s_mov_b32 s32, s33
  s_setpc_b64 s[30:31]

// The stack pointer counts the bytes of all 64 lanes.
// CHECK: callee_frame: wrong: scratch-size: the code needs 28 bytes of scratch, and the descriptor gives 24
kernel callee_frame, rsrc1=(4<<6), scratch=24, rsrc2=13
  s_movk_i32 s32, 16 * 64
  call has_frame

// CHECK: flat_scratch_init: wrong: flat-scratch:
kernel flat_scratch_init, scratch=4, rsrc2=17, enables=9+32*CURED
  s_mov_b32 s0, 0
  scratch_store_dword off, v0, s0

case recursive
  call recursive
  s_setpc_b64 s[30:31]

// CHECK: recursion: wrong: dynamic-stack:
.if CURED
  kernel recursion, rsrc1=(4<<6), dynamic=true
.else
  kernel recursion, rsrc1=(4<<6)
.endif
  call recursive

// CHECK: lds_size: wrong: lds-size: the code needs 20 bytes of LDS, and the descriptor gives 16
kernel lds_size, lds=16, statedlds=16
  v_mov_b32 v1, 4
  ds_write2_b32 v1, v0, v0 offset1:3-CURED

// CHECK: no_group_id: wrong: unset-register: the address in s7 comes
kernel no_group_id, rsrc2=12+(CURED<<7)
  s_lshl_b32 s7, s6, 2
  s_load_dword s0, s[4:5], s7

// CHECK: shift_amount: wrong: shift-amount:
kernel shift_amount, rsrc1=CURED
  v_lshlrev_b64 v[0:1], v7, v[2:3]
  s_endpgm
