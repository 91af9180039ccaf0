; A strategy of the scheduler on a region with no reads of LDS, and one that does not exist.
; RUN: prlimit --data=2000000000 llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s

; CHECK-COUNT-2: v_mfma_f32_4x4x1f32
define <4 x float> @single_wave(float %a, <4 x float> %sum) {
  call void @llvm.amdgcn.iglp.opt(i32 1)
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, <4 x float> %sum, i32 0, i32 0, i32 0)
  ret <4 x float> %r
}

define <4 x float> @unknown(float %a, <4 x float> %sum) {
  call void @llvm.amdgcn.iglp.opt(i32 77)
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, <4 x float> %sum, i32 0, i32 0, i32 0)
  ret <4 x float> %r
}
