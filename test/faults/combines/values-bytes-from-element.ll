; The two bytes are at offsets 1 and 2, not at the start of the vector.
; RUN: %validate %s gfx900

define i16 @swapped(ptr addrspace(5) %p) {
  %pair = load <2 x i8>, ptr addrspace(5) %p, align 2
  %q = getelementptr i8, ptr addrspace(5) %p, i32 2
  %third = load i8, ptr addrspace(5) %q
  %second = extractelement <2 x i8> %pair, i32 1
  %x = zext i8 %second to i16
  %low = zext i8 %third to i16
  %high = shl i16 %x, 8
  %r = or i16 %high, %low
  ret i16 %r
}
