; A flat pointer that is cast from a kernel's LDS argument may write LDS.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=gvn -S %s | FileCheck %s

; CHECK-LABEL: @cast(
; CHECK: store i32 %r
define amdgpu_kernel void @cast(ptr addrspace(3) %p, i32 %i, i32 %j, ptr addrspace(1) %out) {
  %a = getelementptr i32, ptr addrspace(3) %p, i32 %i
  store i32 1, ptr addrspace(3) %a
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %b = getelementptr i32, ptr %flat, i32 %j
  store i32 2, ptr %b
  %r = load i32, ptr addrspace(3) %a
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @from_host(
; CHECK: store i32 1, ptr addrspace(1) %out
define amdgpu_kernel void @from_host(ptr addrspace(3) %p, ptr %flat, ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(3) %p
  store i32 2, ptr %flat
  %r = load i32, ptr addrspace(3) %p
  store i32 %r, ptr addrspace(1) %out
  ret void
}
