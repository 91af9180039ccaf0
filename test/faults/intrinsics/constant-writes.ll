; A write to constant memory is undefined, but must compile: a program need never run it.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL: direct:
; CHECK: global_store_dword
; CHECK: global_store_byte
define void @direct(ptr addrspace(4) %p, ptr addrspace(6) %q, i32 %x, i8 %y) {
  store volatile i32 %x, ptr addrspace(4) %p
  store volatile i8 %y, ptr addrspace(6) %q
  ret void
}

; CHECK-LABEL: through_flat:
; CHECK: global_atomic_add
; CHECK: global_atomic_cmpswap
; CHECK: global_store_dwordx2
define void @through_flat(ptr addrspace(4) %p, i32 %x, i8 %y) {
  %q = addrspacecast ptr addrspace(4) %p to ptr
  %a = atomicrmw add ptr %q, i32 %x monotonic
  %b = cmpxchg ptr %q, i32 %a, i32 %x monotonic monotonic
  call void @llvm.memset.p0.i64(ptr align 8 %q, i8 %y, i64 8, i1 false)
  ret void
}
