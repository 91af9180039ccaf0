; The low word of a 64-bit multiply-add has one sign bit, so the shift must stay.
; The store of a byte makes the combiner run again after type legalisation.
; RUN: %validate %s gfx900

define i64 @difference(i64 %a, i64 %b, i64 %c, i32 %d, ptr addrspace(1) %p) {
  store volatile i8 1, ptr addrspace(1) %p
  %product = mul i64 %a, %b
  %sum = add i64 %product, %c
  %low = trunc i64 %sum to i32
  %small = ashr i32 %d, 4
  %difference = sub i32 %low, %small
  %r = ashr i32 %difference, 3
  store i32 %r, ptr addrspace(1) %p
  ret i64 %sum
}
