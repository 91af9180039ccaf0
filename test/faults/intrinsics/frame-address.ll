; llvm.frameaddress gives one address in the frame of a function. It gives 0 in a
; kernel, whose frame starts there, and for a caller, whose frame is not known.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}own:
; CHECK: v_lshrrev_b32_e64 v0, 6, s32
define ptr addrspace(5) @own() {
  %p = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  ret ptr addrspace(5) %p
}

; CHECK-LABEL: {{^}}caller:
; CHECK: v_mov_b32_e32 v0, 0
define ptr addrspace(5) @caller() {
  %p = call ptr addrspace(5) @llvm.frameaddress.p5(i32 1)
  ret ptr addrspace(5) %p
}

; CHECK-LABEL: {{^}}kernel:
; CHECK: .amdhsa_private_segment_fixed_size 0
define amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
  %p = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  store ptr addrspace(5) %p, ptr addrspace(1) %out
  ret void
}
