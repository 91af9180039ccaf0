; A wave reduction compiles for a target that has no 64-bit scalar compare.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx700 < %s | FileCheck %s

; CHECK: s_bitset0_b64
; CHECK: s_or_b64
; CHECK: s_cbranch_scc1
define i32 @largest(i32 %x) {
  %r = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 %x, i32 1)
  ret i32 %r
}
