; An operation without flags gets none from the sum or negation that uses it.
; RUN: %validate %s gfx1100 --optimize=instcombine

define float @sum_with_zero(float %x, float %y, float %z) {
  %n = fneg float %x
  %p = fmul float %n, %y
  %r = fadd contract float %p, 0.0
  ret float %r
}

define float @difference(float %x, float %y, float %z) {
  %n = fneg float %x
  %p = fmul float %n, %y
  %r = fsub contract float %z, %p
  ret float %r
}

define float @quotient(float %x, float %y, float %z) {
  %n = fneg float %x
  %q = fdiv float %n, %y
  %r = fadd afn float %q, %z
  ret float %r
}

define float @negated_quotient(float %x, float %y, float %z) {
  %q = fdiv float %x, %y
  %r = fneg afn float %q
  ret float %r
}

define float @negated_reciprocal(float %x, float %y, float %z) {
  %q = fdiv float 3.0, %y
  %r = fneg afn float %q
  ret float %r
}
