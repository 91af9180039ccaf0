; A bfloat is compared as a float. Where floats are flushed, a test for zero is no comparison.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=instcombine -S %s | FileCheck %s

; CHECK-LABEL: @flushed(
; CHECK: @llvm.is.fpclass.bf16(bfloat %x, i32 96)
define i1 @flushed(bfloat %x) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = call i1 @llvm.is.fpclass.bf16(bfloat %x, i32 96)
  ret i1 %r
}

; CHECK-LABEL: @kept(
; CHECK: fcmp oeq bfloat
define i1 @kept(bfloat %x) {
  %r = call i1 @llvm.is.fpclass.bf16(bfloat %x, i32 96)
  ret i1 %r
}
