; Inline assembly may be a vector instruction, which needs wait states behind an MFMA and ahead of one.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s -o - | FileCheck %s

; CHECK-LABEL: reads_result:
; CHECK: v_mfma
; CHECK: s_nop
; CHECK: v_add_f32
define amdgpu_kernel void @reads_result(ptr addrspace(1) %p, float %a) "amdgpu-no-agpr" {
  %m = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %e = extractelement <4 x float> %m, i32 0
  %r = call float asm "v_add_f32 $0, $1, $1", "=v,v"(float %e)
  store float %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: writes_factor:
; CHECK: v_add_f32
; CHECK: s_nop
; CHECK: v_mfma
define <4 x float> @writes_factor(float %a) {
  %r = call float asm "v_add_f32 $0, $1, $1", "=v,v"(float %a)
  %m = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %r, float %r, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  ret <4 x float> %m
}
