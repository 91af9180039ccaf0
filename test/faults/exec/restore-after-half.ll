; A saved exec is written back if a half of it has changed since.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: changed:
; CHECK: s_mov_b32 exec_lo,
; CHECK: global_store_dword
; CHECK: s_mov_b64 exec,
define void @changed(i32 inreg %mask, ptr addrspace(1) %p) {
  %saved = call i64 @llvm.read_register.i64(metadata !0)
  call void @llvm.write_register.i32(metadata !1, i32 %mask)
  store volatile i32 1, ptr addrspace(1) %p
  call void @llvm.write_register.i64(metadata !0, i64 %saved)
  ret void
}

; CHECK-LABEL: unchanged:
; CHECK-NOT: exec
; CHECK: s_setpc_b64
define void @unchanged(ptr addrspace(1) %p) {
  %saved = call i64 @llvm.read_register.i64(metadata !0)
  store volatile i32 1, ptr addrspace(1) %p
  call void @llvm.write_register.i64(metadata !0, i64 %saved)
  ret void
}

!0 = !{!"exec"}
!1 = !{!"exec_lo"}
