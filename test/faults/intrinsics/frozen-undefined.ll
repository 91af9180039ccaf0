; Each use of a frozen undefined value sees the same number.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}stored_twice:
; CHECK: v_mov_b32_e32 [[ANY:v[0-9]+]], 0
; CHECK: global_store_dword v[0:1], [[ANY]], off
; CHECK: global_store_dword v[2:3], [[ANY]], off
define void @stored_twice(ptr addrspace(1) %first, ptr addrspace(1) %second) {
  %any = freeze i32 poison
  store volatile i32 %any, ptr addrspace(1) %first
  store volatile i32 %any, ptr addrspace(1) %second
  ret void
}
