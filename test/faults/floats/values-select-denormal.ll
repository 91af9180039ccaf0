; A select keeps a denormal that a maximum would flush, and drops a signalling NaN.
; RUN: %validate %s gfx803,gfx1100

define bfloat @at_least(bfloat %x) {
  %below = fcmp nsz ule bfloat %x, 0xR4000
  %r = select nsz i1 %below, bfloat 0xR4000, bfloat %x
  ret bfloat %r
}

define half @bound(half %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %whole = call half @llvm.round.f16(half %x)
  %above = fcmp ole half 0xH83FF, %whole
  %r = select i1 %above, half %whole, half 0xH83FF
  ret half %r
}

define float @argument(float %x) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %above = fcmp ogt float %x, -42.0
  %r = select i1 %above, float %x, float -42.0
  ret float %r
}
