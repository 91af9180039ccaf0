; Without nsz, an approximate quotient keeps the sign of a zero.
; RUN: %validate %s gfx900
; RUN: %validate %s gfx1100 -global-isel

define double @quotient(double %x, double %y) {
  %r = fdiv ninf afn double %x, %y
  ret double %r
}
