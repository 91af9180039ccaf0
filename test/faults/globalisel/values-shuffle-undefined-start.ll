; A shuffle of two joined vectors may start with undefined elements.
; RUN: %validate %s gfx900 -global-isel

define <8 x i16> @first_pair(<2 x i16> %a, <2 x i16> %b, <2 x i16> %c, <2 x i16> %d) {
  %x = shufflevector <2 x i16> %a, <2 x i16> %b, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %y = shufflevector <2 x i16> %c, <2 x i16> %d, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %r = shufflevector <4 x i16> %x, <4 x i16> %y, <8 x i32> <i32 poison, i32 poison, i32 4, i32 5, i32 2, i32 3, i32 6, i32 7>
  ret <8 x i16> %r
}
