; A signalling NaN makes its own comparison false, and not those beside it.
; RUN: %validate %s gfx900,gfx1100

define i1 @any_below(float %a, float %b, float %limit) {
  %zero = fcmp olt float 0.0, %limit
  %first = fcmp olt float %a, %limit
  %second = fcmp olt float %b, %limit
  %either = or i1 %zero, %first
  %r = or i1 %either, %second
  ret i1 %r
}

define i1 @any_above(float %a, float %b, float %c, float %limit) {
  %first = fcmp ogt float %a, %limit
  %second = fcmp ogt float %b, %limit
  %third = fcmp ogt float %c, %limit
  %either = or i1 %first, %second
  %r = or i1 %either, %third
  ret i1 %r
}
