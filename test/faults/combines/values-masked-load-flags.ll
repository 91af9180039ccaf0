; A mask that moves up to a load must not make a shift with nsw overflow.
; RUN: %validate %s gfx900

define i32 @sign_of_byte(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %x = load i32, ptr addrspace(1) %p
  %top = shl nsw i32 %x, 24
  %byte = and i32 %x, 255
  store i32 %byte, ptr addrspace(1) %q
  %r = lshr i32 %top, 31
  ret i32 %r
}
