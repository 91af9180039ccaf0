; A constant double keeps its value, and the metadata has as many sizes as it says.
; RUN: opt -mtriple=amdgcn -passes=amdgpu-printf-runtime-binding -S < %s | FileCheck %s

@format = addrspace(4) constant [5 x i8] c"%f%f\00"

declare i32 @printf(ptr addrspace(4), ...)

; CHECK: store double 1.000000e+300,
; CHECK: store float 5.000000e-01,
; CHECK: !"1:2:8:4:%f%f"
define void @constants() {
  call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, double 1.0e300, double 0.5, i32 7)
  ret void
}
