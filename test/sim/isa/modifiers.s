; Modifiers and modes that compiled kernels seldom use. Each expected value is
; worked out from the instruction's definition.

; RUN: %assemble gfx900 %s %t
; RUN: wavefold-sim run %t --kernel k --grid 1 --block 1 --arg out:/dev/null:4 --trace | FileCheck %s

  v_mov_b32 v1, 0x80ff7f01
  v_mov_b32 v2, 0x11223344

; SDWA: byte 2 is -1 when sign-extended, and the sum lands in byte 1.
; CHECK:      v_add_u32_sdwa
; CHECK-NEXT: v2 = 11220044
  v_add_u32_sdwa v2, sext(v1), v1 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:BYTE_0
; CHECK:      v_mov_b32_sdwa
; CHECK-NEXT: v2 = ffff8000
  v_mov_b32_sdwa v2, v1 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_3

; Integer clamp saturates.
; CHECK:      v_add_u32_e64
; CHECK-NEXT: v2 = ffffffff
  v_add_u32 v2, v1, v1 clamp
; CHECK:      v_add_i32
; CHECK-NEXT: v2 = 80000000
  v_add_i32 v2, v1, v1 clamp

; Float clamp: -|4| + 1 becomes 0, 4 becomes 1, and NaN becomes 0.
; CHECK:      v_add_f32_e64
; CHECK-NEXT: v2 = 00000000
  v_add_f32 v2, -|4.0|, 1.0 clamp
; CHECK:      v_mul_f32_e64
; CHECK-NEXT: v2 = 3f800000
  v_mul_f32 v2, 2.0, 2.0 clamp
; CHECK:      v_mul_f32_e64
; CHECK-NEXT: v2 = 00000000
  v_mul_f32 v2, -1, 2.0 clamp

; op_sel reads and writes high halves: 0x80ff * 2 + 1.
; CHECK:      v_mad_u16
; CHECK-NEXT: v2 = 01ff0000
  v_mad_u16 v2, v1, 2, 1 op_sel:[1,0,0,1]
; An ordinary 16-bit result clears the high half on this target.
; CHECK:      v_add_u16
; CHECK-NEXT: v2 = 00007f02
  v_add_u16 v2, 1, v1

; Packed, with v3 = (1.0, 2.0): (2 + 1, -1 + 2).
  v_mov_b32 v3, 0x40003c00
; CHECK:      v_pk_add_f16
; CHECK-NEXT: v2 = 3c004200
  v_pk_add_f16 v2, v3, v3 op_sel:[1,0] op_sel_hi:[0,1] neg_hi:[1,0]
; Mixed precision: 2.0h * 0.5f + 1.0h.
; CHECK:      v_mad_mix_f32
; CHECK-NEXT: v2 = 40000000
  v_mad_mix_f32 v2, v3, 0.5, v3 op_sel:[1,0,0] op_sel_hi:[1,0,1]

; omod is ignored in IEEE mode.
; CHECK:      v_add_f32_e64
; CHECK-NEXT: v2 = 40000000
  v_add_f32 v2, 1.0, 1.0 mul:4
; CHECK:      v_add_f32_e64
; CHECK-NEXT: v2 = 00000002
  v_add_f32_e64 v2, 1, 1
; mad flushes denormals in every mode.
; CHECK:      v_mad_f32
; CHECK-NEXT: v2 = 00000000
  v_mad_f32 v2, 1, 1.0, 1

; Leave IEEE mode, flush f32 denormals, and round towards +infinity.
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 10), 0x1c1
; CHECK:      v_add_f32_e64
; CHECK-NEXT: v2 = 41000000
  v_add_f32 v2, 1.0, 1.0 mul:4
; CHECK:      v_add_f32_e64
; CHECK-NEXT: v2 = 00000000
  v_add_f32_e64 v2, 1, 1
  v_mov_b32 v4, 0x00800000
; CHECK:      v_add_f32_e32
; CHECK-NEXT: v2 = 3f800001
  v_add_f32 v2, 1.0, v4
; f16 has a mode of its own, which still keeps denormals.
; CHECK:      v_add_f16_e64
; CHECK-NEXT: v2 = 00000002
  v_add_f16_e64 v2, 1, 1
