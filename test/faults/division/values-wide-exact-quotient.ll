; An exact signed division of 128 bits by a power of two compiles.
; RUN: %validate %s gfx900

define i128 @positive(i128 %x) {
  %r = sdiv exact i128 %x, 8
  ret i128 %r
}

define i128 @negative(i128 %x) {
  %r = sdiv exact i128 %x, -8
  ret i128 %r
}
