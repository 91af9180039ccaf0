; A load through a 32-bit constant pointer compiles if it is split into parts of less than a word.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx600 -O0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -O0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: members:
; CHECK: _load_
define amdgpu_ps void @members(ptr addrspace(6) inreg %p, ptr addrspace(1) %out) {
  %v = load { i16, [2 x i8] }, ptr addrspace(6) %p, align 4
  store { i16, [2 x i8] } %v, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: bytes:
; CHECK: _load_
define amdgpu_ps void @bytes(ptr addrspace(6) inreg %p, ptr addrspace(1) %out) {
  %v = load <4 x i8>, ptr addrspace(6) %p, align 4
  store <4 x i8> %v, ptr addrspace(1) %out
  ret void
}
