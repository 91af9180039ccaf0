; Before gfx9, a kernel is passed the apertures if lowering gives it a cast to a
; flat pointer.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -passes=amdgpu-attributor %s | llc -mcpu=gfx803 | FileCheck %s

; CHECK: .value_kind: hidden_shared_base
; CHECK: .symbol: moves.kd
define amdgpu_kernel void @moves(ptr addrspace(1) %slot, i32 %n, ptr addrspace(3) %from) {
  %to = load ptr, ptr addrspace(1) %slot
  call void @llvm.memmove.p0.p3.i32(ptr %to, ptr addrspace(3) %from, i32 %n, i1 false)
  ret void
}

; CHECK: .value_kind: hidden_shared_base
; CHECK: .symbol: casts.kd
define amdgpu_kernel void @casts(ptr addrspace(1) %out, ptr addrspace(3) %p) {
  %flat = call ptr @llvm.amdgcn.addrspacecast.nonnull.p0.p3(ptr addrspace(3) %p)
  store ptr %flat, ptr addrspace(1) %out
  ret void
}

define internal i32 @first(i32 %count, ...) noinline {
  %list = alloca ptr, addrspace(5)
  call void @llvm.va_start.p5(ptr addrspace(5) %list)
  %next = load ptr, ptr addrspace(5) %list
  %r = load i32, ptr %next
  ret i32 %r
}

; CHECK: .value_kind: hidden_private_base
; CHECK: .symbol: lists.kd
define amdgpu_kernel void @lists(ptr addrspace(1) %out, i32 %x) {
  %r = call i32 (i32, ...) @first(i32 1, i32 %x)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
