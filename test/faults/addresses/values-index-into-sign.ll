; An index that is shifted into its sign bit keeps that sign.
; RUN: %validate %s gfx900

define i64 @shift_by_31(ptr addrspace(1) %p, i32 %t) {
  %s = ashr i32 %t, 31
  %y = sext i32 %s to i64
  %h = getelementptr i32, ptr addrspace(1) %p, i64 %y
  %hi = ptrtoint ptr addrspace(1) %h to i64
  %m = shl nsw i32 %s, 31
  %x = sext i32 %m to i64
  %g = getelementptr i32, ptr addrspace(1) %p, i64 %x
  %gi = ptrtoint ptr addrspace(1) %g to i64
  %r = xor i64 %gi, %hi
  ret i64 %r
}
