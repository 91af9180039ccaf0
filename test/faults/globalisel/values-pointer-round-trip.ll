; A cast there and back through a narrower type clears the high bits.
; RUN: %validate %s gfx900 -global-isel

define i64 @through_pointer(i64 %x) {
  %p = inttoptr i64 %x to ptr addrspace(3)
  %r = ptrtoint ptr addrspace(3) %p to i64
  ret i64 %r
}

define ptr @through_integer(ptr %p) {
  %x = ptrtoint ptr %p to i32
  %r = inttoptr i32 %x to ptr
  ret ptr %r
}
