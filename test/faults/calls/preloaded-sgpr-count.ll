; The descriptor allocates every SGPR that arguments are preloaded into, even if the kernel reads none.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s

; CHECK: .amdhsa_user_sgpr_count 14
; CHECK: .amdhsa_next_free_sgpr {{1[4-9]}}
define amdgpu_kernel void @unused(i64 inreg %a, i64 inreg %b, i64 inreg %c, i64 inreg %d, i64 inreg %e, i64 inreg %f) #0 {
  ret void
}

attributes #0 = { "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" }
