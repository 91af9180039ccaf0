; A typed load reads only the components of its format and fills in the rest.
; A merged load would read those from memory.
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -amdgpu-merge-typed-accesses -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}one_component:
; CHECK-DAG: tbuffer_load_format_xy v
; CHECK-DAG: tbuffer_load_format_x v
define amdgpu_ps <3 x float> @one_component(<4 x i32> inreg %buffer) {
  %a = call <2 x float> @llvm.amdgcn.raw.tbuffer.load.v2f32(<4 x i32> %buffer, i32 0, i32 0, i32 116, i32 0)
  %b = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 8, i32 0, i32 116, i32 0)
  %wide = shufflevector <2 x float> %a, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %r = insertelement <3 x float> %wide, float %b, i32 2
  ret <3 x float> %r
}

; CHECK-LABEL: {{^}}two_components:
; CHECK: tbuffer_load_format_xyz v
define amdgpu_ps <3 x float> @two_components(<4 x i32> inreg %buffer) {
  %a = call <2 x float> @llvm.amdgcn.raw.tbuffer.load.v2f32(<4 x i32> %buffer, i32 0, i32 0, i32 123, i32 0)
  %b = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 8, i32 0, i32 116, i32 0)
  %wide = shufflevector <2 x float> %a, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %r = insertelement <3 x float> %wide, float %b, i32 2
  ret <3 x float> %r
}
