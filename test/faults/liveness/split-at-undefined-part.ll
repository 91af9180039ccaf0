; Once its other half is dead, the write of a half starts a value of its own.
; RUN: %validate %s gfx1100 -O2

define i64 @low_bit(i64 %x) {
  %wide = zext i64 %x to i128
  %product = mul i128 %wide, -649037107316835006857422703689728
  %top = lshr i128 %product, 64
  %high = trunc i128 %top to i64
  %rest = srem i64 %high, %x
  %r = and i64 %rest, 1
  ret i64 %r
}
