; These are loops, not millions of instructions.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -stop-after=pre-isel-intrinsic-lowering < %s | FileCheck %s

; CHECK-LABEL: define void @long(
; CHECK-NOT: call
; CHECK: ret void
define void @long(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memcpy.inline.p1.p1.i64(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 4000000000, i1 false)
  call void @llvm.memset.inline.p1.i64(ptr addrspace(1) %from, i8 1, i64 4000000000, i1 false)
  ret void
}
