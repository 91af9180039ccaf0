; An intrinsic without an instruction is an error: no crash, and no code for another type.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1010 -filetype=null < %s 2>&1 | FileCheck %s --implicit-check-not=error
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1010 -filetype=null -global-isel < %s 2>&1 | FileCheck %s --implicit-check-not=error

; CHECK: error: {{.*}} dot {{.*}}gfx1010 has no instruction for llvm.amdgcn.fdot2
define float @dot(<2 x half> %x, <2 x half> %y, float %z) {
  %r = call float @llvm.amdgcn.fdot2(<2 x half> %x, <2 x half> %y, float %z, i1 false)
  ret float %r
}

; CHECK: error: {{.*}} from_double {{.*}}llvm.fptrunc.round takes only
define half @from_double(double %x) {
  %r = call half @llvm.fptrunc.round.f16.f64(double %x, metadata !"round.upward")
  ret half %r
}

; CHECK: error: {{.*}} to_bfloat {{.*}}llvm.fptrunc.round takes only
define bfloat @to_bfloat(float %x) {
  %r = call bfloat @llvm.fptrunc.round.bf16.f32(float %x, metadata !"round.upward")
  ret bfloat %r
}

; CHECK: error: {{.*}} to_zero {{.*}}llvm.fptrunc.round takes only
define half @to_zero(float %x) {
  %r = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.towardzero")
  ret half %r
}

define half @supported(float %x) {
  %r = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.downward")
  ret half %r
}
