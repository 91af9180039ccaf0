; The offset of a buffer access may be the low word of a 64-bit address.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel < %s | FileCheck %s

; CHECK: buffer_load_dword v0, v0, s[{{[0-9:]+}}], 0 offen offset:16
define float @low_word(<4 x i32> inreg %buffer, i64 %address) {
  %p = inttoptr i64 %address to ptr
  %q = getelementptr i8, ptr %p, i64 16
  %offset = ptrtoint ptr %q to i32
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  ret float %r
}
