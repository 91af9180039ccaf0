; A strict interpolation saves and restores the rounding once.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -global-isel %s -o - | FileCheck %s

; CHECK: s_getreg_b32
; CHECK-NOT: s_getreg_b32
; CHECK: v_interp_p1ll_f16
; CHECK: s_setreg_b32
; CHECK-NOT: s_setreg_b32
define amdgpu_ps float @first(float %i, i32 inreg %m0) strictfp {
  %r = call float @llvm.amdgcn.interp.p1.f16(float %i, i32 1, i32 2, i1 false, i32 %m0) strictfp
  ret float %r
}
