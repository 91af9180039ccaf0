; A scalar load of words drops the two low bits of each part of its address,
; so parts that are aligned only in sum are added first.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}constant:
; CHECK: s_load_dword s{{[0-9]+}}, s[{{[0-9:]+}}], 0x0
define amdgpu_ps i32 @constant(ptr addrspace(4) inreg %p) {
  %q = getelementptr i8, ptr addrspace(4) %p, i64 2
  %v = load i32, ptr addrspace(4) %q, align 4
  ret i32 %v
}

; CHECK-LABEL: {{^}}variable:
; CHECK: s_load_dword s{{[0-9]+}}, s[{{[0-9:]+}}], 0x0
define amdgpu_ps i32 @variable(ptr addrspace(4) inreg %p, i32 inreg %i) {
  %z = zext i32 %i to i64
  %q = getelementptr i8, ptr addrspace(4) %p, i64 %z
  %v = load i32, ptr addrspace(4) %q, align 4
  ret i32 %v
}

; CHECK-LABEL: {{^}}words:
; CHECK: s_load_dword s{{[0-9]+}}, s[{{[0-9:]+}}], s{{[0-9]+}} offset:0x8
define amdgpu_ps i32 @words(ptr addrspace(4) inreg %p, i32 inreg %i) {
  %b = shl i32 %i, 2
  %z = zext i32 %b to i64
  %q = getelementptr i8, ptr addrspace(4) %p, i64 %z
  %r = getelementptr i8, ptr addrspace(4) %q, i64 8
  %v = load i32, ptr addrspace(4) %r, align 4
  ret i32 %v
}
