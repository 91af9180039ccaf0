; An image store keeps its channels unless they are the first ones.
; RUN: opt -mtriple=amdgcn -mcpu=gfx1100 -passes=instcombine -S %s | FileCheck %s

; CHECK-LABEL: @red_and_blue(
; CHECK: image.store.2d.v2f32{{.*}}, i32 5, i32 %x,
define amdgpu_ps void @red_and_blue(<8 x i32> inreg %image, float %red, i32 %x, i32 %y) {
  %data = insertelement <2 x float> zeroinitializer, float %red, i32 0
  call void @llvm.amdgcn.image.store.2d.v2f32.i32(<2 x float> %data, i32 5, i32 %x, i32 %y, <8 x i32> %image, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: @red_and_green(
; CHECK: image.store.2d.f32{{.*}}(float %red, i32 1, i32 %x,
define amdgpu_ps void @red_and_green(<8 x i32> inreg %image, float %red, i32 %x, i32 %y) {
  %data = insertelement <2 x float> zeroinitializer, float %red, i32 0
  call void @llvm.amdgcn.image.store.2d.v2f32.i32(<2 x float> %data, i32 3, i32 %x, i32 %y, <8 x i32> %image, i32 0, i32 0)
  ret void
}
