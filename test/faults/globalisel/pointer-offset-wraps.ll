; A scalar buffer load adds its offsets without wrapping, so a sum of 32 bits
; that may wrap is computed first, even if it was a pointer.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}pointer:
; CHECK: s_add_{{[iu]}}32 [[SUM:s[0-9]+]], s4, 16
; CHECK: s_buffer_load_dword s0, s[0:3], [[SUM]] offset:0x0
define amdgpu_ps i32 @pointer(<4 x i32> inreg %r, ptr addrspace(6) inreg %p) {
  %q = getelementptr i8, ptr addrspace(6) %p, i32 16
  %o = ptrtoint ptr addrspace(6) %q to i32
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %r, i32 %o, i32 0)
  ret i32 %v
}

; CHECK-LABEL: {{^}}no_wrap:
; CHECK: s_buffer_load_dword s0, s[0:3], s4 offset:0x10
define amdgpu_ps i32 @no_wrap(<4 x i32> inreg %r, i32 inreg %i) {
  %o = add nuw i32 %i, 16
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %r, i32 %o, i32 0)
  ret i32 %v
}
