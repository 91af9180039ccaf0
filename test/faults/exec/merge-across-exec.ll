; Accesses do not merge across a write of one half of exec.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}across:
; CHECK: global_store_dword v
; CHECK: s_mov_b32 exec_lo,
; CHECK: global_store_dword v
define void @across(i32 inreg %mask, ptr addrspace(1) %p, i32 %a, i32 %b) {
  store i32 %a, ptr addrspace(1) %p
  call void @llvm.write_register.i32(metadata !0, i32 %mask)
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1
  store i32 %b, ptr addrspace(1) %q
  ret void
}

; CHECK-LABEL: {{^}}after:
; CHECK: global_store_dwordx2
define void @after(i32 inreg %mask, ptr addrspace(1) %p, i32 %a, i32 %b) {
  call void @llvm.write_register.i32(metadata !0, i32 %mask)
  store i32 %a, ptr addrspace(1) %p
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1
  store i32 %b, ptr addrspace(1) %q
  ret void
}

!0 = !{!"exec_lo"}
