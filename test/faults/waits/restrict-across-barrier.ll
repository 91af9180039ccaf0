; Another work-item may store through the same restrict pointer before a
; barrier, also if that is in a function.
; RUN: opt -passes='always-inline,gvn' -S %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

declare void @barrier() convergent
declare void @other() nosync

; CHECK-LABEL: @direct(
; CHECK: call void @barrier()
; CHECK-NEXT: load
define i32 @direct(ptr addrspace(3) noalias %p) alwaysinline {
  %a = load i32, ptr addrspace(3) %p
  call void @barrier()
  %b = load i32, ptr addrspace(3) %p
  %r = sub i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: @inlined(
; CHECK: call void @barrier()
; CHECK-NEXT: load
define i32 @inlined(ptr addrspace(3) %p) {
  %r = call i32 @direct(ptr addrspace(3) %p)
  ret i32 %r
}

; CHECK-LABEL: @no_barrier(
; CHECK: ret i32 0
define i32 @no_barrier(ptr addrspace(3) noalias %p) {
  %a = load i32, ptr addrspace(3) %p
  call void @other()
  %b = load i32, ptr addrspace(3) %p
  %r = sub i32 %a, %b
  ret i32 %r
}
