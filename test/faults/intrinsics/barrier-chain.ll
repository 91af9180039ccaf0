; What precedes an operation on a constant barrier must still happen.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1200 < %s | FileCheck %s

; CHECK-LABEL: {{^}}join:
; CHECK: global_store_b32
; CHECK: s_barrier_join 1
define void @join(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  call void @llvm.amdgcn.s.barrier.join(i32 1)
  ret void
}

; CHECK-LABEL: {{^}}wake:
; CHECK: global_store_b32
; CHECK: s_wakeup_barrier 1
define void @wake(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  call void @llvm.amdgcn.s.wakeup.barrier(i32 1)
  ret void
}

; CHECK-LABEL: {{^}}state:
; CHECK: global_store_b32
; CHECK: s_get_barrier_state s{{[0-9]+}}, 1
define i32 @state(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  %r = call i32 @llvm.amdgcn.s.get.barrier.state(i32 1)
  ret i32 %r
}
