; A truncation of a power of two, or of its exponent, counts in a quotient.
; RUN: %validate %s gfx900

define float @exponent(i32 %n) {
  %byte = trunc i32 %n to i8
  %amount = zext i8 %byte to i32
  %power = shl i32 1, %amount
  %divisor = uitofp i32 %power to float
  %r = fdiv float 3.0, %divisor
  ret float %r
}

define double @power(i32 %n) {
  %power = shl i32 1, %n
  %short = trunc i32 %power to i16
  %divisor = uitofp i16 %short to double
  %r = fdiv double 3.0, %divisor
  ret double %r
}
