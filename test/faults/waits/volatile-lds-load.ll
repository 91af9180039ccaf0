; A volatile load into LDS misses the cache, and ends before the next access.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs -global-isel %s -o - | FileCheck %s

; CHECK: buffer_load_dword {{.*}} glc {{.*}}lds
; CHECK: s_waitcnt vmcnt(0)
; CHECK: buffer_store_dword
define amdgpu_cs void @poll(ptr addrspace(8) inreg %buffer, ptr addrspace(3) inreg %to, i32 %x) {
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %to, i32 4, i32 %x, i32 0, i32 0, i32 -2147483648)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %x, ptr addrspace(8) %buffer, i32 64, i32 0, i32 -2147483648)
  ret void
}
