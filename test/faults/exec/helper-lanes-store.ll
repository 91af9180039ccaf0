; The helper lanes of a pixel shader do not store through a pointer.
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1030 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK: s_mov_b32 [[LIVE:s[0-9]+]], exec_lo
; CHECK: s_wqm_b32 exec_lo, exec_lo
; CHECK: image_sample
; CHECK: s_and_b32 exec_lo, exec_lo, [[LIVE]]
; CHECK-NOT: s_wqm
; CHECK: global_store_dword
define amdgpu_ps void @f(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x, ptr addrspace(1) %p) {
  %v = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %x, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  %w = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  store float %w, ptr addrspace(1) %p
  ret void
}
