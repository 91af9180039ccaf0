; uinc_wrap and udec_wrap through a buffer pointer are buffer atomics.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}up:
; CHECK: buffer_atomic_inc v
define i32 @up(ptr addrspace(7) %p, i32 %v) {
  %r = atomicrmw uinc_wrap ptr addrspace(7) %p, i32 %v syncscope("agent") monotonic
  ret i32 %r
}

; CHECK-LABEL: {{^}}down:
; CHECK: buffer_atomic_dec_x2 v
define i64 @down(ptr addrspace(7) %p, i64 %v) {
  %r = atomicrmw udec_wrap ptr addrspace(7) %p, i64 %v syncscope("agent") monotonic
  ret i64 %r
}
