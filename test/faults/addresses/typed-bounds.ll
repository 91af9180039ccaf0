; A typed access is out of range as a whole if one component is. A merge would
; lose the last element of a buffer, so it needs an option.
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -amdgpu-merge-typed-accesses %s -o - | FileCheck %s --check-prefix=MERGED

; CHECK-LABEL: {{^}}loads:
; CHECK-COUNT-2: tbuffer_load_format_x v
; MERGED: tbuffer_load_format_xy v
define amdgpu_ps float @loads(<4 x i32> inreg %buffer) {
  %a = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 0, i32 0, i32 116, i32 0)
  %b = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 4, i32 0, i32 116, i32 0)
  %r = fadd float %a, %b
  ret float %r
}

; CHECK-LABEL: {{^}}stores:
; CHECK-COUNT-2: tbuffer_store_format_x v
; MERGED: tbuffer_store_format_xy v
define amdgpu_ps void @stores(<4 x i32> inreg %buffer, float %a, float %b) {
  call void @llvm.amdgcn.raw.tbuffer.store.f32(float %a, <4 x i32> %buffer, i32 0, i32 0, i32 116, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.f32(float %b, <4 x i32> %buffer, i32 4, i32 0, i32 116, i32 0)
  ret void
}
