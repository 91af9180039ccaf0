; A scalar buffer load at a divergent offset keeps its width, its extension and its cache policy.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}signed_byte:
; CHECK: buffer_load_i8
define amdgpu_ps float @signed_byte(<4 x i32> inreg %buffer, i32 %offset) {
  %v = call i8 @llvm.amdgcn.s.buffer.load.i8(<4 x i32> %buffer, i32 %offset, i32 0)
  %e = sext i8 %v to i32
  %r = bitcast i32 %e to float
  ret float %r
}

; CHECK-LABEL: {{^}}unsigned_short:
; CHECK: buffer_load_u16
define amdgpu_ps float @unsigned_short(<4 x i32> inreg %buffer, i32 %offset) {
  %v = call i16 @llvm.amdgcn.s.buffer.load.i16(<4 x i32> %buffer, i32 %offset, i32 0)
  %e = zext i16 %v to i32
  %r = bitcast i32 %e to float
  ret float %r
}

; CHECK-LABEL: {{^}}policy:
; CHECK: buffer_load_b32 {{.*}} th:TH_LOAD_NT
define amdgpu_ps float @policy(<4 x i32> inreg %buffer, i32 %offset) {
  %r = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 1)
  ret float %r
}
