; RUN: split-file %s %t
; RUN: %assemble gfx900 %t/gfx9.s %t/gfx9
; RUN: wavefold-sim run %t/gfx9 --kernel k --grid 6 --block 6 --arg out:/dev/null:4 --trace | FileCheck %t/gfx9.s
; RUN: %assemble gfx1100 %t/gfx11.s %t/gfx11
; RUN: wavefold-sim run %t/gfx11 --kernel k --grid 4 --block 4 --arg out:/dev/null:4 --trace | FileCheck %t/gfx11.s

;--- gfx9.s
; A lane with no source keeps its value, or with bound_ctrl reads zero.
  v_mov_b32 v1, 9
; CHECK:      row_shr:2
; CHECK-NEXT: v1 = 00000009 00000009 00000000 00000001 00000002 00000003
  v_mov_b32_dpp v1, v0 row_shr:2
; CHECK:      row_shl:1
; CHECK-NEXT: v1 = 00000001 00000003 00000005 00000007 00000009 00000005
  v_add_u32_dpp v1, v0, v0 row_shl:1 bound_ctrl:1
; CHECK:      quad_perm
; CHECK-NEXT: v1 = 00000003 00000002 00000001 00000000 00000009 00000005
  v_mov_b32_dpp v1, v0 quad_perm:[3,2,1,0] bank_mask:0x1

; CHECK:      v_readlane_b32
; CHECK-NEXT: s4 = 00000009
  v_readlane_b32 s4, v1, 4
; CHECK:      v_writelane_b32
; CHECK-NEXT: v1 = - - 00000009
  v_writelane_b32 v1, s4, 2
; CHECK:      v_mbcnt_lo
; CHECK-NEXT: v2 = 00000000 00000001 00000001 00000001 00000002 00000002
  v_mbcnt_lo_u32_b32 v2, s4, 0

; Each lane names the next one. The last names an inactive lane.
  v_lshlrev_b32 v2, 2, v0
; CHECK:      ds_bpermute_b32
; CHECK-NEXT: v3 = 00000002 00000009 00000000 00000009 00000005 00000000
  ds_bpermute_b32 v3, v2, v1 offset:4
; CHECK:      ds_permute_b32
; CHECK-NEXT: v4 = 00000000 00000003 00000002 00000009 00000000 00000009
  ds_permute_b32 v4, v2, v1 offset:4
; CHECK:      ds_swizzle_b32
; CHECK-NEXT: v5 = 00000001 00000000 00000003 00000002 00000005 00000004
  ds_swizzle_b32 v5, v0 offset:swizzle(SWAP,1)

; CHECK:      v_cmpx_lt_u32
; CHECK-NEXT: vcc = 0000000000000038
; CHECK-NEXT: exec = 0000000000000038
  v_cmpx_lt_u32 vcc, 2, v0
; CHECK:      v_readfirstlane_b32
; CHECK-NEXT: s4 = 00000003
  v_readfirstlane_b32 s4, v0

;--- gfx11.s
; CHECK:      dpp8
; CHECK-NEXT: v1 = 00000003 00000003 00000000 00000000
  v_mov_b32_dpp v1, v0 dpp8:[3,3,0,7,0,0,0,0]
; CHECK:      row_xmask
; CHECK-NEXT: v2 = 00000002 00000002 00000006 00000006
  v_add3_u32_e64_dpp v2, v0, v0, 1 row_xmask:1
  s_movk_i32 s4, 0x0123
; CHECK:      v_permlane16_b32
; CHECK-NEXT: v2 = 00000003 00000002 00000001 00000000
  v_permlane16_b32 v2, v0, s4, 0

; Both halves of a pair read before either writes.
; CHECK:      v_dual_mov_b32
; CHECK-NEXT: v1 = 00000003 00000002 00000001 00000000
; CHECK-NEXT: v2 = 00000003 00000003 00000000 00000000
  v_dual_mov_b32 v1, v2 :: v_dual_mov_b32 v2, v1

; A 16-bit result keeps the other half. Later compilers also write that half:
; the word below is "v_add_f16 v3.h, 1.0, v3.l".
  v_mov_b32 v3, -1
; CHECK:      v_add_f16
; CHECK-NEXT: v3 = ffff4000
  v_add_f16 v3, 1.0, 1.0
; CHECK:      v_add_f16
; CHECK-NEXT: v3 = 42004000
  .long 0x650606f2
; "v_swap_b16 v3.h, v3.l"
; CHECK:      v_swap
; CHECK-NEXT: v3 = 40004200
  .long 0x7f06cd03
