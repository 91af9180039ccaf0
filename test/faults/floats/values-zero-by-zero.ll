; 0 / 0 in an element of a vector is a NaN, whose exponent is all ones.
; RUN: %validate %s gfx900

define <2 x i32> @exponents(float %x, float %y, <2 x i32> %m) {
  %a = insertelement <2 x float> zeroinitializer, float %x, i32 1
  %b = insertelement <2 x float> zeroinitializer, float %y, i32 1
  %quotient = fdiv <2 x float> %a, %b
  %bits = bitcast <2 x float> %quotient to <2 x i32>
  %mask = and <2 x i32> %m, <i32 2139095040, i32 2139095040>
  %kept = and <2 x i32> %mask, %bits
  %r = shufflevector <2 x i32> %kept, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i32> %r
}
