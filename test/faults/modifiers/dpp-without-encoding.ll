; v_fmac_dx9_zero_f32 has no DPP form.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t

; CHECK-LABEL: {{^}}legacy:
; CHECK: v_mov_b32_dpp
; CHECK: v_fma{{c?}}_dx9_zero_f32
define float @legacy(float %a, float %b, float %c) {
  %moved = call float @llvm.amdgcn.update.dpp.f32(float poison, float %a, i32 1, i32 15, i32 15, i1 true)
  %r = call float @llvm.amdgcn.fma.legacy(float %moved, float %b, float %c)
  ret float %r
}

; CHECK-LABEL: {{^}}sum:
; CHECK: v_add_f32_dpp
define float @sum(float %a, float %b) {
  %moved = call float @llvm.amdgcn.update.dpp.f32(float poison, float %a, i32 1, i32 15, i32 15, i1 true)
  %r = fadd float %moved, %b
  ret float %r
}
