; No number is above 65535, so element 0 is always 0. It is not x - 0.
; RUN: %validate %s gfx900

define <2 x i16> @never(<2 x i16> %x) {
  %above = icmp ugt <2 x i16> %x, <i16 -1, i16 4>
  %less = add <2 x i16> %x, <i16 0, i16 -5>
  %r = select <2 x i1> %above, <2 x i16> %less, <2 x i16> zeroinitializer
  ret <2 x i16> %r
}
