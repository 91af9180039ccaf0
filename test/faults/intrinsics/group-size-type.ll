; A load of the group size keeps its type.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-lower-kernel-attributes -S < %s | FileCheck %s

; CHECK-LABEL: @bytes(
; CHECK: store <2 x i8>
define amdgpu_kernel void @bytes(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %arguments = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %arguments, i64 12
  %size = load <2 x i8>, ptr addrspace(4) %at
  store <2 x i8> %size, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @number(
; CHECK: store i16 64,
define amdgpu_kernel void @number(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %arguments = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %arguments, i64 12
  %size = load i16, ptr addrspace(4) %at
  store i16 %size, ptr addrspace(1) %out
  ret void
}

!0 = !{i32 64, i32 1, i32 1}
