; nsz frees the sign of a zero result. The root of -0 to a negative power is still +infinity.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -amdgpu-prelink -passes=amdgpu-simplifylib -S %s | FileCheck %s

; CHECK-LABEL: @inverse_root(
; CHECK-NEXT: @llvm.fabs.f32(float %x)
define float @inverse_root(float %x) {
  %r = call nsz float @_Z5rootnfi(float %x, i32 -2)
  ret float %r
}

; CHECK-LABEL: @inverse(
; CHECK-NEXT: @llvm.fabs.f32(float %x)
define float @inverse(float %x) {
  %r = call nnan nsz float @_Z4powrff(float %x, float -1.0)
  ret float %r
}

declare float @_Z5rootnfi(float, i32)
declare float @_Z4powrff(float, float)
