; That x is 0 in this lane does not make the maximum of all lanes 0.
; RUN: opt -passes=instcombine -S %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @selected(
; CHECK: call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 %x,
define i32 @selected(i32 %x) {
  %max = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 %x, i32 0)
  %five = icmp eq i32 %x, 5
  %r = select i1 %five, i32 %max, i32 0
  ret i32 %r
}

; CHECK-LABEL: @both(
; CHECK: call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 %x,
define i1 @both(i32 %x) {
  %max = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 %x, i32 0)
  %here = icmp eq i32 %x, 0
  %all = icmp eq i32 %max, 0
  %r = and i1 %here, %all
  ret i1 %r
}

; CHECK-LABEL: @constant(
; CHECK: ret i32 5
define i32 @constant() {
  %max = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 5, i32 0)
  ret i32 %max
}
