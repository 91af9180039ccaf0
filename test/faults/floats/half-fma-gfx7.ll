; Without 16-bit instructions, an fma of halves must still round once. A float is
; too short for that: 3 * 683 + 2^-24 becomes 2049, a tie, and then 2048.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx700 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx700 -global-isel < %s | FileCheck %s

; CHECK-LABEL: fused:
; CHECK: v_fma_f64
define half @fused(half %x, half %y, half %z) {
  %r = call half @llvm.fma.f16(half %x, half %y, half %z)
  ret half %r
}

; CHECK-LABEL: pair:
; CHECK-COUNT-2: v_fma_f64
define <2 x half> @pair(<2 x half> %x, <2 x half> %y, <2 x half> %z) {
  %r = call <2 x half> @llvm.fma.v2f16(<2 x half> %x, <2 x half> %y, <2 x half> %z)
  ret <2 x half> %r
}

; CHECK-LABEL: approximate:
; CHECK: v_fma_f32
define half @approximate(half %x, half %y, half %z) {
  %r = call afn half @llvm.fma.f16(half %x, half %y, half %z)
  ret half %r
}
