; In a strictfp function, a directed conversion sets its rounding, converts, and puts back the rounding that it found.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs -global-isel %s -o - | FileCheck %s

; CHECK: s_getreg_b32 [[FOUND:s[0-9]+]], hwreg(HW_REG_MODE, 2, 2)
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 1
; CHECK: v_cvt_f16_f32
; CHECK: s_setreg_b32 hwreg(HW_REG_MODE, 2, 2), [[FOUND]]
define half @up(float %x) strictfp {
  %half = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward") strictfp
  ret half %half
}
