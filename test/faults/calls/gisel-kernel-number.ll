; A kernel that asks for its number in the LDS table gets it.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel < %s | FileCheck %s

; CHECK: v_mov_b32_e32 [[ID:v[0-9]+]], 42
; CHECK: global_store_dword v{{[0-9]+}}, [[ID]],
define amdgpu_kernel void @number(ptr addrspace(1) %p) !llvm.amdgcn.lds.kernel.id !0 {
  %id = call i32 @llvm.amdgcn.lds.kernel.id()
  store i32 %id, ptr addrspace(1) %p
  ret void
}

!0 = !{i32 42}
