; A graphics function for HSA is an error, after which the compiler ends normally.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s --implicit-check-not=PLEASE

; CHECK: in function shade{{.*}} unsupported non-compute shaders with HSA
define amdgpu_gfx void @shade(ptr addrspace(1) %out, float %colour) {
  store float %colour, ptr addrspace(1) %out
  ret void
}
