; A global or constant pointer is loaded from a buffer and stored to one as two words.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}load:
; CHECK: buffer_load_dwordx2 v[0:1],
define ptr addrspace(1) @load(ptr addrspace(7) inreg %p) {
  %v = load ptr addrspace(1), ptr addrspace(7) %p
  ret ptr addrspace(1) %v
}

; CHECK-LABEL: {{^}}store:
; CHECK: buffer_store_dwordx2 v[0:1],
define void @store(ptr addrspace(8) inreg %r, ptr addrspace(4) %v) {
  call void @llvm.amdgcn.raw.ptr.buffer.store.p4(ptr addrspace(4) %v, ptr addrspace(8) %r, i32 0, i32 0, i32 0)
  ret void
}
