; A pointer may be loaded from a copy of an argument, or point into that copy.
; RUN: timeout 10 opt -passes='instcombine<no-verify-fixpoint>' -S %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @flat(
; CHECK-NOT: alloca
; CHECK: ret void
define amdgpu_kernel void @flat(ptr addrspace(4) byref([80 x i8]) align 8 %a, ptr addrspace(1) %out, i1 %c, i64 %i) {
entry:
  %copy = alloca [80 x i8], align 8, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 8 %copy, ptr addrspace(4) align 8 %a, i64 80, i1 false)
  br i1 %c, label %inside, label %outside
inside:
  %member = getelementptr inbounds i8, ptr addrspace(5) %copy, i32 12
  %near = addrspacecast ptr addrspace(5) %member to ptr
  br label %join
outside:
  %far = load ptr, ptr addrspace(5) %copy
  br label %join
join:
  %p = phi ptr [ %far, %outside ], [ %near, %inside ]
  %element = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %element
  store i32 %v, ptr addrspace(1) %out
  ret void
}
