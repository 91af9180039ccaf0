; A copy of SCC into half of a pair stays below the write that starts the pair's life.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -verify-machineinstrs < %s | FileCheck %s

; CHECK: s_endpgm
define amdgpu_kernel void @wide_to_float(i128 %x, ptr addrspace(1) %p) {
  %r = sitofp i128 %x to float
  store float %r, ptr addrspace(1) %p
  ret void
}
