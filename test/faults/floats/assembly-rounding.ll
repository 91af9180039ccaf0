; Inline assembly runs with the usual rounding.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

; CHECK: v_cvt_f16_f32
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, {{[12]}}), 0
; CHECK: v_add_f16
define half @sum(float %x) {
  %up = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  %r = call half asm "v_add_f16 $0, $1, $1", "=v,v"(half %up)
  ret half %r
}
