; A zero in one element of an arm says nothing of the other elements of that arm.
; RUN: %validate %s gfx900,gfx1100
; RUN: %validate %s gfx900 --optimize=instcombine
; RUN: %validate %s gfx900 --optimize=instsimplify

define <2 x i32> @constant(i32 %x) {
  %second = icmp eq i32 %x, 0
  %c = insertelement <2 x i1> zeroinitializer, i1 %second, i32 1
  %d = select <2 x i1> %c, <2 x i32> <i32 0, i32 3>, <2 x i32> <i32 5, i32 7>
  %r = udiv <2 x i32> <i32 100, i32 100>, %d
  ret <2 x i32> %r
}

define <2 x i32> @variable(<2 x i32> %n, <2 x i32> %x) {
  %c = icmp slt <2 x i32> %x, zeroinitializer
  %d = select <2 x i1> %c, <2 x i32> <i32 0, i32 3>, <2 x i32> <i32 1, i32 1>
  %r = srem <2 x i32> %n, %d
  ret <2 x i32> %r
}
