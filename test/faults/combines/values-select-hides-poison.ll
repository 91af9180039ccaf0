; An operand that is not selected may be poison, and does not change the result.
; RUN: %validate %s gfx900

define i32 @bit(i32 %x, i32 %y) {
  %bit = and i32 %x, 128
  %clear = icmp eq i32 %bit, 0
  %rest = sub nuw i32 1, %y
  %r = select i1 %clear, i32 0, i32 %rest
  ret i32 %r
}

define i32 @sign(i32 %x, i32 %y) {
  %top = shl i32 %x, 24
  %negative = icmp slt i32 %top, 0
  %rest = sub nuw i32 1, %y
  %r = select i1 %negative, i32 %rest, i32 0
  ret i32 %r
}

define i32 @both(i32 %x, i32 %a, i32 %b) {
  %positive = icmp sgt i32 %x, 0
  %room = sub nsw i32 2147483647, %x
  %large = icmp sgt i32 %x, %room
  %inner = select i1 %large, i32 %a, i32 %b
  %r = select i1 %positive, i32 %inner, i32 %b
  ret i32 %r
}

define i32 @either(i32 %x, i32 %a, i32 %b) {
  %low = icmp slt i32 %x, 1
  %room = sub nsw i32 2147483647, %x
  %odd = or i32 %room, 1
  %small = icmp slt i32 %x, %odd
  %inner = select i1 %small, i32 %a, i32 %b
  %r = select i1 %low, i32 %a, i32 %inner
  ret i32 %r
}

define i32 @low_bit(i32 %x) {
  %positive = icmp sgt i32 %x, 0
  %room = sub nsw i32 2147483647, %x
  %large = icmp sgt i32 %x, %room
  %wide = zext i1 %large to i32
  %bit = and i32 %wide, 1
  %r = select i1 %positive, i32 %bit, i32 0
  ret i32 %r
}
