; An array of three words has 12 bytes, also once it is a vector.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-promote-alloca -S %s | FileCheck %s

; CHECK-NOT: = alloca
; CHECK: ret i32 12
define i32 @size() {
  %array = alloca [3 x i32], addrspace(5)
  %r = call i32 @llvm.objectsize.i32.p5(ptr addrspace(5) %array, i1 true, i1 false, i1 false)
  ret i32 %r
}
