; An exchange takes pointers and doubles.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}pointer:
; CHECK: global_atomic_swap_x2
define ptr @pointer(ptr addrspace(1) %p, ptr %new) {
  %old = atomicrmw xchg ptr addrspace(1) %p, ptr %new monotonic
  ret ptr %old
}

; CHECK-LABEL: {{^}}double_in_buffer:
; CHECK: buffer_atomic_swap_x2
define double @double_in_buffer(ptr addrspace(7) inreg %p, double %new) {
  %old = atomicrmw xchg ptr addrspace(7) %p, double %new monotonic
  ret double %old
}

; CHECK-LABEL: {{^}}pointer_in_buffer:
; CHECK: buffer_atomic_swap v
define ptr addrspace(3) @pointer_in_buffer(ptr addrspace(7) inreg %p, ptr addrspace(3) %new) {
  %old = atomicrmw xchg ptr addrspace(7) %p, ptr addrspace(3) %new monotonic
  ret ptr addrspace(3) %old
}
