; Each lane loads from its own 32-bit constant address.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}divergent:
; CHECK-NOT: v_readfirstlane
; CHECK: global_load_dword
define i32 @divergent(ptr addrspace(6) %p) {
  %r = load i32, ptr addrspace(6) %p
  ret i32 %r
}

; CHECK-LABEL: {{^}}uniform:
; CHECK: s_load_dword
define i32 @uniform(ptr addrspace(6) inreg %p) {
  %r = load i32, ptr addrspace(6) %p
  ret i32 %r
}
