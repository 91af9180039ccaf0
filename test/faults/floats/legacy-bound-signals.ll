; A compare and select may give a signalling NaN, so canonicalize stays.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 %s -o - | FileCheck %s

; CHECK: v_min_legacy_f32
; CHECK-NEXT: v_mul_f32_e32 v0, 1.0, v0
define float @selected(float %x) {
  %less = fcmp ult float %x, 2.0
  %least = select i1 %less, float %x, float 2.0
  %r = call float @llvm.canonicalize.f32(float %least)
  ret float %r
}
