; A variable must be read again after a call of a function that acquires.
; RUN: opt -passes='function-attrs,function(gvn)' -S %s | FileCheck %s
; RUN: opt -passes='require<globals-aa>,function(gvn)' -S %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global i32 poison

define internal void @acquire(ptr addrspace(1) %flag) {
  %old = atomicrmw xchg ptr addrspace(1) %flag, i32 1 acq_rel
  ret void
}

; CHECK-LABEL: @around_acquire(
; CHECK: ret i32 %r
define i32 @around_acquire(ptr addrspace(1) %flag) {
  store i32 1, ptr addrspace(3) @shared
  call void @acquire(ptr addrspace(1) %flag)
  %r = load i32, ptr addrspace(3) @shared
  ret i32 %r
}

define internal void @fence(ptr addrspace(1) %flag) {
  fence syncscope("workgroup") acq_rel
  ret void
}

; CHECK-LABEL: @around_fence(
; CHECK: ret i32 %r
define i32 @around_fence(ptr addrspace(1) %flag) {
  store i32 1, ptr addrspace(3) @shared
  call void @fence(ptr addrspace(1) %flag)
  %r = load i32, ptr addrspace(3) @shared
  ret i32 %r
}

define internal void @relaxed(ptr addrspace(1) %flag) {
  %old = atomicrmw xchg ptr addrspace(1) %flag, i32 1 monotonic
  ret void
}

; CHECK-LABEL: @around_relaxed(
; CHECK: ret i32 1
define i32 @around_relaxed(ptr addrspace(1) %flag) {
  store i32 1, ptr addrspace(3) @shared
  call void @relaxed(ptr addrspace(1) %flag)
  %r = load i32, ptr addrspace(3) @shared
  ret i32 %r
}
