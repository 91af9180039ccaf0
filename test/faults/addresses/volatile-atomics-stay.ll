; Each lane does its own volatile atomic, and it stays volatile when widened.
; RUN: opt -mtriple=amdgcn -mcpu=gfx900 -passes=amdgpu-atomic-optimizer -S < %s | FileCheck %s
; RUN: opt -mtriple=amdgcn -mcpu=gfx900 -passes=atomic-expand -S < %s | FileCheck %s --check-prefix=WIDE

; CHECK-LABEL: @global(
; CHECK-NEXT: atomicrmw volatile add ptr addrspace(1) %p, i32 1
define amdgpu_kernel void @global(ptr addrspace(1) %p) {
  %old = atomicrmw volatile add ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  ret void
}

; CHECK-LABEL: @plain(
; CHECK: @llvm.ctpop
define amdgpu_kernel void @plain(ptr addrspace(1) %p) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  ret void
}

; CHECK-LABEL: @buffer(
; CHECK-NEXT: @llvm.amdgcn.raw.ptr.buffer.atomic.add.i32(i32 1,
define amdgpu_kernel void @buffer(ptr addrspace(8) %r) {
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add.i32(i32 1, ptr addrspace(8) %r, i32 0, i32 0, i32 -2147483648)
  ret void
}

; WIDE-LABEL: @byte(
; WIDE: atomicrmw volatile or ptr addrspace(1) %{{.*}}, i32
define void @byte(ptr addrspace(1) %p, i8 %v) {
  %old = atomicrmw volatile or ptr addrspace(1) %p, i8 %v syncscope("agent") monotonic
  ret void
}
