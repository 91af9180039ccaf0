; Two shorts that are one byte apart are not the halves of a word.
; RUN: %validate %s gfx900 -global-isel

define i32 @one_byte_apart(ptr addrspace(1) %p) {
  %a = load i16, ptr addrspace(1) %p, align 4
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  %b = load i16, ptr addrspace(1) %q, align 1
  %low = zext i16 %a to i32
  %wide = zext i16 %b to i32
  %high = shl i32 %wide, 16
  %r = or i32 %low, %high
  ret i32 %r
}
