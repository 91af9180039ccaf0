; A pair of floats with the bits of the double 2.0 is no inline constant.
; RUN: %validate %s gfx90a,gfx942 -global-isel

define <2 x float> @add(<2 x float> %a) {
  %r = fadd <2 x float> %a, bitcast (<1 x i64> <i64 4611686018427387904> to <2 x float>)
  ret <2 x float> %r
}
