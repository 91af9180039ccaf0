; The target of a tail call that is read from VGPRs goes to SGPRs that the epilogue does not restore.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}plain:
; CHECK: s_setpc_b64 s[{{[12]?[0-9]}}:
define void @plain(ptr addrspace(3) inreg %slot) {
  %next = load ptr, ptr addrspace(3) %slot
  tail call void %next()
  ret void
}

; CHECK-LABEL: {{^}}graphics:
; CHECK: s_setpc_b64 s[36:37]
define amdgpu_gfx void @graphics(ptr addrspace(3) inreg %slot) {
  %next = load ptr, ptr addrspace(3) %slot
  tail call amdgpu_gfx void %next()
  ret void
}
