; A mask stays flat if it may change the high word, or if its pointer may be null.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=infer-address-spaces -S %s | FileCheck %s

; CHECK-LABEL: @any_mask(
; CHECK: @llvm.ptrmask.p0.i64
; CHECK: load i32, ptr %g
define i32 @any_mask(ptr addrspace(3) %q, i64 %m) {
  %f = addrspacecast ptr addrspace(3) %q to ptr
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %f, i64 %m)
  %g = getelementptr i32, ptr %r, i64 1
  %v = load i32, ptr %g
  ret i32 %v
}

; CHECK-LABEL: @may_be_null(
; CHECK: @llvm.ptrmask.p0.i64
define ptr @may_be_null(ptr addrspace(3) %p) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %flat, i64 -16)
  ret ptr %r
}

; CHECK-LABEL: @only_read(
; CHECK: load i32, ptr addrspace(3)
define i32 @only_read(ptr addrspace(3) %p) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %flat, i64 -16)
  %r = load i32, ptr %aligned
  ret i32 %r
}
