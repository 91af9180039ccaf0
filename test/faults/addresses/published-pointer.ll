; A pointer that another wave publishes may be into LDS.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-promote-kernel-arguments,infer-address-spaces -S %s | FileCheck %s

@cell = addrspace(3) global i32 poison

; CHECK-LABEL: @published(
; CHECK: store i32 1, ptr %p
define amdgpu_kernel void @published(ptr addrspace(1) %slot) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %writes = icmp eq i32 %id, 64
  br i1 %writes, label %write, label %read
write:
  store atomic ptr addrspacecast (ptr addrspace(3) @cell to ptr), ptr addrspace(1) %slot syncscope("workgroup") monotonic, align 8
  ret void
read:
  %p = load atomic ptr, ptr addrspace(1) %slot syncscope("workgroup") monotonic, align 8
  store i32 1, ptr %p
  ret void
}

; CHECK-LABEL: @plain(
; CHECK: store i32 1, ptr addrspace(1)
define amdgpu_kernel void @plain(ptr addrspace(1) %slot) {
  %p = load ptr, ptr addrspace(1) %slot
  store i32 1, ptr %p
  ret void
}
