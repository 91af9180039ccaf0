; The intrinsic's pointer turns out to be global, and the wait is only for a global access.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel %s -o - | FileCheck %s

; CHECK: global_atomic_min_f64
; CHECK-NEXT: s_waitcnt vmcnt(0)
define amdgpu_kernel void @least(ptr addrspace(1) %global, double %x, ptr addrspace(1) %out) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  %old = call double @llvm.amdgcn.flat.atomic.fmin.f64.p0.f64(ptr %p, double %x)
  store double %old, ptr addrspace(1) %out
  ret void
}
