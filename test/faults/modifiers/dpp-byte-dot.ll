; The DPP form of a dot product of 8-bit floats has other operands than its
; encoding, so the move stays. One of halves still takes it.
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1200 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}bytes:
; CHECK: v_mov_b32_dpp [[MOVED:v[0-9]+]], v0 quad_perm:[1,0,0,0]
; CHECK: v_dot4_f32_fp8_bf8 v0, [[MOVED]], v1, v2
define float @bytes(i32 %a, i32 %b, float %c) {
  %moved = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %a, i32 1, i32 15, i32 15, i1 true)
  %r = call float @llvm.amdgcn.dot4.f32.fp8.bf8(i32 %moved, i32 %b, float %c)
  ret float %r
}

; CHECK-LABEL: {{^}}halves:
; CHECK: v_dot2_f32_f16_e64_dpp v0, v0, v1, v2 clamp quad_perm:[1,0,0,0]
define float @halves(i32 %a, <2 x half> %b, float %c) {
  %moved = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %a, i32 1, i32 15, i32 15, i1 true)
  %pair = bitcast i32 %moved to <2 x half>
  %r = call float @llvm.amdgcn.fdot2(<2 x half> %pair, <2 x half> %b, float %c, i1 true)
  ret float %r
}
