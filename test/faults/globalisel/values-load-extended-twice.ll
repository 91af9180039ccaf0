; A load that extends with the sign keeps doing so when a user extends with zeros.
; RUN: %validate %s gfx900 -global-isel

define i64 @both(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %byte = load i8, ptr addrspace(1) %p
  %short = sext i8 %byte to i16
  %word = sext i16 %short to i32
  %r = zext i16 %short to i64
  store i32 %word, ptr addrspace(1) %q
  ret i64 %r
}
