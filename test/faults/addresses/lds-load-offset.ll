; The offset of a load into LDS is added to both addresses, so no part of the
; global address may move there.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}neighbours:
; CHECK-NOT: offset:
; CHECK: s_setpc_b64
define void @neighbours(ptr addrspace(1) %p, ptr addrspace(3) inreg %first, ptr addrspace(3) inreg %second) {
  %a = getelementptr i8, ptr addrspace(1) %p, i64 16
  %b = getelementptr i8, ptr addrspace(1) %p, i64 48
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %a, ptr addrspace(3) %first, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %b, ptr addrspace(3) %second, i32 4, i32 0, i32 0)
  ret void
}
