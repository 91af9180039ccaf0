; A buffer pointer can be compared with a flat null.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}is_null:
; CHECK: v_cmp_eq_u32
define i1 @is_null(ptr addrspace(7) %p) {
  %flat = addrspacecast ptr addrspace(7) %p to ptr
  %r = icmp eq ptr %flat, null
  ret i1 %r
}
