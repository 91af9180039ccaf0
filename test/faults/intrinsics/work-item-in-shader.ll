; A shader is given no work-item ID, so the ID is undefined, as in GlobalISel.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: row:
; CHECK: s_endpgm
define amdgpu_cs void @row(ptr addrspace(3) %p, i32 %n) {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %sum = add i32 %y, %n
  store volatile i32 %sum, ptr addrspace(3) %p
  ret void
}
