; A power of two that is too large for a half is an infinity, and the quotient is 0.
; RUN: %validate %s gfx900

define half @quotient(i24 %n) {
  %power = shl i24 1, %n
  %divisor = uitofp i24 %power to half
  %r = fdiv half 0xH7400, %divisor
  ret half %r
}
