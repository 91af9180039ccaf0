; A workgroup of 1024 leaves each wave 128 vector registers. A kernel's VGPRs and
; its callee's AGPRs must fit in them together.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=amdgpu-attributor %s | llc -mcpu=gfx90a -verify-machineinstrs | FileCheck %s

; CHECK: .amdhsa_next_free_vgpr {{([0-9]?[0-9]|1[01][0-9]|12[0-8])$}}
; CHECK: .max_flat_workgroup_size: 1024

define internal float @product(float %x) noinline {
  %m = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %x, float %x, <32 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %r = extractelement <32 x float> %m, i32 5
  ret float %r
}

define amdgpu_kernel void @kernel(ptr addrspace(3) %p, ptr addrspace(1) %out, float %x) {
  %a = load volatile <32 x float>, ptr addrspace(3) %p
  %b = load volatile <32 x float>, ptr addrspace(3) %p
  %c = load volatile <32 x float>, ptr addrspace(3) %p
  %d = load volatile <16 x float>, ptr addrspace(3) %p
  store volatile <32 x float> %a, ptr addrspace(3) %p
  store volatile <32 x float> %b, ptr addrspace(3) %p
  store volatile <32 x float> %c, ptr addrspace(3) %p
  store volatile <16 x float> %d, ptr addrspace(3) %p
  %r = call float @product(float %x)
  store float %r, ptr addrspace(1) %out
  ret void
}
