; Loads of two samples stay apart if they return a status, or more elements than their one channel.
; RUN: llc -mtriple=amdgcn -mcpu=gfx1150 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}status:
; CHECK-COUNT-2: image_load {{.*}} tfe
define amdgpu_ps float @status(<8 x i32> inreg %r, i32 %s, i32 %t) {
  %a = call {float,i32} @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 1, i32 %s, i32 %t, i32 0, <8 x i32> %r, i32 1, i32 0)
  %b = call {float,i32} @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 1, i32 %s, i32 %t, i32 1, <8 x i32> %r, i32 1, i32 0)
  %x = extractvalue {float,i32} %a, 0
  %y = extractvalue {float,i32} %b, 0
  %z = fadd float %x, %y
  ret float %z
}

; CHECK-LABEL: {{^}}wide:
; CHECK-COUNT-2: image_load
define amdgpu_ps <4 x float> @wide(<8 x i32> inreg %r, i32 %s, i32 %t) {
  %a = call <4 x float> @llvm.amdgcn.image.load.2dmsaa.v4f32.i32(i32 1, i32 %s, i32 %t, i32 0, <8 x i32> %r, i32 0, i32 0)
  %b = call <4 x float> @llvm.amdgcn.image.load.2dmsaa.v4f32.i32(i32 1, i32 %s, i32 %t, i32 1, <8 x i32> %r, i32 0, i32 0)
  %z = fadd <4 x float> %a, %b
  ret <4 x float> %z
}

; CHECK-LABEL: {{^}}plain:
; CHECK: image_msaa_load
define amdgpu_ps float @plain(<8 x i32> inreg %r, i32 %s, i32 %t) {
  %a = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 1, i32 %s, i32 %t, i32 0, <8 x i32> %r, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 1, i32 %s, i32 %t, i32 1, <8 x i32> %r, i32 0, i32 0)
  %z = fadd float %a, %b
  ret float %z
}
