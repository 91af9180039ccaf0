; A hint to the scheduler does not let a load pass a store that may write its bytes.
; RUN: llc -mtriple=amdgcn -mcpu=gfx90a -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: group:
; CHECK: global_store
; CHECK: global_load
define i32 @group(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %x) {
  store i32 %x, ptr addrspace(1) %p
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  %v = load i32, ptr addrspace(1) %q
  call void @llvm.amdgcn.sched.group.barrier(i32 64, i32 1, i32 0)
  ret i32 %v
}

; CHECK-LABEL: mask:
; CHECK: ds_write
; CHECK: ds_read
define i32 @mask(ptr addrspace(3) %p, ptr addrspace(3) %q, i32 %x) {
  %y = mul i32 %x, %x
  store i32 %y, ptr addrspace(3) %p
  call void @llvm.amdgcn.sched.barrier(i32 2047)
  %v = load i32, ptr addrspace(3) %q
  %w = mul i32 %v, %v
  ret i32 %w
}

; CHECK-LABEL: iglp:
; CHECK: ds_write
; CHECK: ds_read
define i32 @iglp(ptr addrspace(3) %p, ptr addrspace(3) %q, i32 %x) {
  %y = mul i32 %x, %x
  store i32 %y, ptr addrspace(3) %p
  call void @llvm.amdgcn.iglp.opt(i32 0)
  %v = load i32, ptr addrspace(3) %q
  %w = mul i32 %v, %v
  ret i32 %w
}

; CHECK-LABEL: apart:
; CHECK: global_load
; CHECK: global_store
define i32 @apart(ptr addrspace(1) %p, i32 %x) {
  %q = getelementptr i32, ptr addrspace(1) %p, i64 4
  store i32 %x, ptr addrspace(1) %p
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  %v = load i32, ptr addrspace(1) %q
  call void @llvm.amdgcn.sched.group.barrier(i32 64, i32 1, i32 0)
  ret i32 %v
}
