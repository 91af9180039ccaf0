; A divergent soffset gets a waterfall loop in a shader too.
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}offset:
; CHECK: v_readfirstlane_b32 [[OFFSET:s[0-9]+]],
; CHECK: s_and_saveexec_b64
; CHECK: buffer_load_dword {{.*}}], [[OFFSET]] offen
; CHECK: s_cbranch_execnz
define amdgpu_ps float @offset(<4 x i32> inreg %buffer, i32 %v, i32 %s) {
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %v, i32 %s, i32 0)
  ret float %r
}

; CHECK-LABEL: {{^}}offset_and_buffer:
; CHECK: buffer_load_dword {{.*}}], s{{[0-9]+}} offen
define amdgpu_ps float @offset_and_buffer(<4 x i32> %buffer, i32 %v, i32 %s) {
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %v, i32 %s, i32 0)
  ret float %r
}
