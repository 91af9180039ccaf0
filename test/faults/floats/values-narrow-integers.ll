; A conversion to i1 drops the fraction, so 1.5 gives 1. An element that is out of range is
; poison, but its neighbour is not, and neither is its frozen value.
; DEFINE: %{run} = wavefold-validate %s --no-proofs --effort 0.02
; RUN: %{run} --mcpu gfx803,gfx1100 | FileCheck %s
; RUN: %{run} --mcpu gfx900 --llc-flags='-O0 -global-isel' | FileCheck %s
; CHECK: 0 wrong, 0 not checked

define i1 @unsigned_bit(float %x) {
  %r = fptoui float %x to i1
  ret i1 %r
}

define <2 x i1> @signed_bits(<2 x half> %x) {
  %r = fptosi <2 x half> %x to <2 x i1>
  ret <2 x i1> %r
}

define i1 @bit_of_bfloat(bfloat %x) {
  %r = fptoui bfloat %x to i1
  ret i1 %r
}

define <4 x i8> @bytes(<4 x float> %x) {
  %r = fptoui <4 x float> %x to <4 x i8>
  ret <4 x i8> %r
}

define <2 x i8> @inserted(half %x, i8 %y) {
  %byte = fptoui half %x to i8
  %low = insertelement <2 x i8> poison, i8 %byte, i32 0
  %r = insertelement <2 x i8> %low, i8 %y, i32 1
  ret <2 x i8> %r
}

define i32 @frozen(float %x) {
  %byte = fptoui float %x to i8
  %some = freeze i8 %byte
  %r = zext i8 %some to i32
  ret i32 %r
}

; The two stores become one of a vector.
define { i8, i8 } @through_struct(float %x, i8 %y) {
  %narrow = fptoui float %x to i8
  %half = lshr i8 %narrow, 1
  %count = and i8 %narrow, 1
  %shifted = lshr i8 %half, %count
  %r = insertvalue { i8, i8 } zeroinitializer, i8 %shifted, 0
  ret { i8, i8 } %r
}
