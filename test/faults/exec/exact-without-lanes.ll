; If only helper lanes take a branch, turning them off leaves no lane on.
; v_readfirstlane must not run then: the scalar load would use a stale address.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}before_store:
; CHECK:       s_cbranch_execz
; CHECK-NOT:   s_and_saveexec
; CHECK:       v_readfirstlane_b32
; CHECK:       s_and_saveexec_b32
; CHECK:       buffer_store_dword
define amdgpu_ps float @before_store(<8 x i32> inreg %image, <4 x i32> inreg %sampler, ptr addrspace(4) inreg %table, float %x) {
  %negative = fcmp olt float %x, 0.0
  br i1 %negative, label %then, label %end
then:
  %texel = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %x, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %bits = bitcast float %texel to i32
  %index = call i32 @llvm.amdgcn.readfirstlane(i32 %bits)
  %entry = getelementptr <4 x i32>, ptr addrspace(4) %table, i32 %index
  %buffer = load <4 x i32>, ptr addrspace(4) %entry
  call void @llvm.amdgcn.raw.buffer.store.f32(float %texel, <4 x i32> %buffer, i32 0, i32 0, i32 0)
  br label %end
end:
  %first = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %x, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %second = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %first, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %second
}
