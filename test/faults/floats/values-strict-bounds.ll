; A constrained minimum or maximum compiles. An atomic one in a strictfp function needs it.
; RUN: %validate %s gfx900,gfx1100
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel %s -o - | FileCheck %s

; CHECK: v_max_f32
; CHECK: v_min_f64

define float @raise(ptr addrspace(1) %peak, float %x) strictfp {
  %old = atomicrmw fmax ptr addrspace(1) %peak, float %x monotonic
  ret float %old
}

define double @lower(ptr addrspace(1) %floor, double %x) strictfp {
  %old = atomicrmw fmin ptr addrspace(1) %floor, double %x monotonic
  ret double %old
}
