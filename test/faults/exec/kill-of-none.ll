; A kill that ends no lane does not branch over the exit from whole quad mode behind it.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL: before_return:
; CHECK-NOT: s_branch
; CHECK: s_and_b{{32|64}} exec
; CHECK-NOT: s_branch
; CHECK: ; return to shader part epilog
define amdgpu_ps float @before_return(ptr addrspace(1) %p, float %x, i32 %n) {
  %some = icmp ugt i32 %n, 6
  br i1 %some, label %write, label %join
write:
  %q = call float @llvm.amdgcn.wqm.f32(float %x)
  store float %q, ptr addrspace(1) %p
  br label %join
join:
  call void @llvm.amdgcn.kill(i1 true)
  ret float 4.0
}
