; An interpolation of halves rounds towards zero in a strictfp function too.
; RUN: llc -mtriple=amdgcn -mcpu=gfx803 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK: s_getreg_b32 [[FOUND:s[0-9]+]], hwreg(HW_REG_MODE, 2, 2)
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 3
; CHECK: v_interp_p1ll_f16
; CHECK: s_setreg_b32 hwreg(HW_REG_MODE, 2, 2), [[FOUND]]
define amdgpu_ps float @first_step(float %i, i32 inreg %m0) strictfp {
  %r = call float @llvm.amdgcn.interp.p1.f16(float %i, i32 1, i32 2, i1 false, i32 %m0) strictfp
  ret float %r
}
