; An exact quotient may be poison, but the remainder of the same operands is not.
; RUN: %validate %s gfx900

define i32 @unsigned(i32 %x, i1 %c) {
  %remainder = urem i32 %x, 6
  %quotient = udiv exact i32 %x, 6
  %r = select i1 %c, i32 %quotient, i32 %remainder
  ret i32 %r
}

define i32 @signed(i32 %x, i1 %c) {
  %remainder = srem i32 %x, 6
  %quotient = sdiv exact i32 %x, 6
  %r = select i1 %c, i32 %quotient, i32 %remainder
  ret i32 %r
}
