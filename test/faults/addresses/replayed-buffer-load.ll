; With XNACK, a scalar buffer load may be tried again after it has written some
; of its words. Only a load of one word may overwrite its sources.
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -mattr=+xnack -verify-machineinstrs %s -o - | FileCheck %s --check-prefixes=CHECK,ON
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -mattr=+xnack -global-isel -verify-machineinstrs %s -o - | FileCheck %s --check-prefixes=CHECK,ON
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -mattr=-xnack -verify-machineinstrs %s -o - | FileCheck %s --check-prefixes=CHECK,OFF

; CHECK-LABEL: {{^}}four_words:
; ON: s_buffer_load_dwordx4 s[4:7], s[0:3], 0x4
; OFF: s_buffer_load_dwordx4 s[0:3], s[0:3], 0x4
define amdgpu_ps void @four_words(<4 x i32> inreg %buffer) {
  %r = call <4 x i32> @llvm.amdgcn.s.buffer.load.v4i32(<4 x i32> %buffer, i32 4, i32 0)
  call void asm sideeffect "", "s"(<4 x i32> %r)
  ret void
}

; CHECK-LABEL: {{^}}one_word:
; CHECK: s_buffer_load_dword s0, s[0:3], 0x4
define amdgpu_ps i32 @one_word(<4 x i32> inreg %buffer) {
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 4, i32 0)
  ret i32 %r
}
