; amdgcn.fcmp gives no lane for the predicate false, and the active lanes for true.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1200 -mattr=+wavefrontsize64 -global-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}never:
; CHECK: v_mov_b32_e32 v0, 0
define i64 @never(float %x, float %y) {
  %r = call i64 @llvm.amdgcn.fcmp.i64.f32(float %x, float %y, i32 0)
  ret i64 %r
}

; CHECK-LABEL: {{^}}always:
; CHECK: exec
define i64 @always(float %x, float %y) {
  %r = call i64 @llvm.amdgcn.fcmp.i64.f32(float %x, float %y, i32 15)
  ret i64 %r
}
