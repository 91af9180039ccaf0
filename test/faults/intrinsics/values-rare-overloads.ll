; Each of these has a type that the instruction lacks.
; RUN: split-file %s %t
; RUN: %validate %t/values.ll gfx803,gfx1201
; RUN: %validate %t/values.ll gfx803,gfx1201 -O0
; RUN: %validate %t/fence.ll gfx803 -O3
; RUN: %validate %t/fence.ll gfx803 -O3 -global-isel
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %t/fields.ll -o - | FileCheck %s

;--- values.ll
define float @scale(float %x, i16 %n) {
  %r = call float @llvm.ldexp.f32.i16(float %x, i16 %n)
  ret float %r
}

define <7 x i32> @order(<7 x i64> %x) {
  %r = call <7 x i32> @llvm.scmp.v7i32.v7i64(<7 x i64> %x, <7 x i64> zeroinitializer)
  ret <7 x i32> %r
}

define <1 x half> @cast(bfloat %x) {
  %r = bitcast bfloat %x to <1 x half>
  ret <1 x half> %r
}

define i16 @to_half(bfloat %x) {
  %r = call i16 @llvm.convert.to.fp16.bf16(bfloat %x)
  ret i16 %r
}

define bfloat @from_half(i16 %x) {
  %r = call bfloat @llvm.convert.from.fp16.bf16(i16 %x)
  ret bfloat %r
}

;--- fence.ll
define float @fence(float %x) {
  %product = fmul float %x, 3.0
  %r = call float @llvm.arithmetic.fence.f32(float %product)
  ret float %r
}

;--- fields.ll
; Bits 36 to 43 of 0x00000ab000000000.
; CHECK-LABEL: signed:
; CHECK-DAG: v_mov_b32_e32 v0, 0xffffffab
; CHECK-DAG: v_mov_b32_e32 v1, -1
define i64 @signed() {
  %r = call i64 @llvm.amdgcn.sbfe.i64(i64 u0xab000000000, i32 36, i32 8)
  ret i64 %r
}

; CHECK-LABEL: any:
; CHECK: v_lshrrev_b64
define i64 @any(i64 %x, i32 %offset, i32 %width) {
  %r = call i64 @llvm.amdgcn.ubfe.i64(i64 %x, i32 %offset, i32 %width)
  ret i64 %r
}
