; A uniform, invariant load through a flat pointer may read LDS, which a scalar load cannot.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}flat:
; CHECK: flat_load_dword
define amdgpu_cs float @flat(ptr inreg %p) {
  %r = load float, ptr %p, !invariant.load !{}
  ret float %r
}

; CHECK-LABEL: {{^}}global:
; CHECK: s_load_dword
define amdgpu_cs float @global(ptr addrspace(1) inreg %p) {
  %r = load float, ptr addrspace(1) %p, !invariant.load !{}
  ret float %r
}
