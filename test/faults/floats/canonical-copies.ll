; A signalling NaN can reach each canonicalize here but the last.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}cubesc:
; CHECK: v_cubesc_f32
; CHECK: v_max_f32
define float @cubesc(float %x, float %y, float %z) {
  %coordinate = call float @llvm.amdgcn.cubesc(float %x, float %y, float %z)
  %r = call float @llvm.canonicalize.f32(float %coordinate)
  ret float %r
}

; CHECK-LABEL: {{^}}cubetc:
; CHECK: v_cubetc_f32
; CHECK: v_max_f32
define float @cubetc(float %x, float %y, float %z) {
  %coordinate = call float @llvm.amdgcn.cubetc(float %x, float %y, float %z)
  %r = call float @llvm.canonicalize.f32(float %coordinate)
  ret float %r
}

; CHECK-LABEL: {{^}}masked:
; CHECK: v_{{(pk_)?}}max_f16
define <2 x half> @masked(float %x, float %y) {
  %sum = fadd float %x, %y
  %bits = bitcast float %sum to i32
  %high = and i32 %bits, -65536
  %pair = bitcast i32 %high to <2 x half>
  %r = call <2 x half> @llvm.canonicalize.v2f16(<2 x half> %pair)
  ret <2 x half> %r
}

; CHECK-LABEL: {{^}}cubeid:
; CHECK-NOT: v_max_f32
; CHECK: s_setpc_b64
define float @cubeid(float %x, float %y, float %z) {
  %face = call float @llvm.amdgcn.cubeid(float %x, float %y, float %z)
  %r = call float @llvm.canonicalize.f32(float %face)
  ret float %r
}
