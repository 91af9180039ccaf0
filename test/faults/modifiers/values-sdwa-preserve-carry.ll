; An SDWA add that takes the place of an OR does not move past the reader of
; its carry.
; RUN: %validate %s gfx803

define i32 @carry(i32 %a, i32 %b, i32 %c, ptr addrspace(1) %p) {
  %high = lshr i32 %a, 16
  %both = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %high, i32 %b)
  %sum = extractvalue { i32, i1 } %both, 0
  %carry = extractvalue { i32, i1 } %both, 1
  %one = zext i1 %carry to i32
  %count = add i32 %c, %one
  store volatile i32 %count, ptr addrspace(1) %p
  %upper = shl i32 %sum, 16
  %b16 = trunc i32 %b to i16
  %c16 = trunc i32 %c to i16
  %product = mul i16 %b16, %c16
  %byte = shl i16 %product, 8
  %lower = zext i16 %byte to i32
  %r = or i32 %upper, %lower
  ret i32 %r
}
