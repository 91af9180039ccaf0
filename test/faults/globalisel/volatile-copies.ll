; A volatile copy or fill of a few bytes compiles, and stays volatile.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel -O0 < %s | FileCheck %s

; CHECK-LABEL: copy:
; CHECK: global_load_dwordx2 {{.*}} glc
; CHECK: global_store_dwordx2
define void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 8 %to, ptr addrspace(1) align 8 %from, i64 8, i1 true)
  ret void
}

; CHECK-LABEL: move:
; CHECK: global_load_dwordx2 {{.*}} glc
; CHECK: global_store_dwordx2
define void @move(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) align 8 %to, ptr addrspace(1) align 8 %from, i64 8, i1 true)
  ret void
}

; CHECK-LABEL: fill:
; CHECK: global_store_dwordx2
define void @fill(ptr addrspace(1) %to) {
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 8 %to, i8 1, i64 8, i1 true)
  ret void
}
