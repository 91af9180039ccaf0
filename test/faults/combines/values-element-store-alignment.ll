; A store at a variable index may hit element 1, also through another pointer.
; RUN: %validate %s gfx900

define i32 @overwritten(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %i, i32 %x, i32 %y) {
  %a = load <2 x i32>, ptr addrspace(1) %q, align 8
  %b = insertelement <2 x i32> %a, i32 %y, i32 1
  store <2 x i32> %b, ptr addrspace(1) %q, align 8
  %index = and i32 %i, 1
  %c = load <2 x i32>, ptr addrspace(1) %p, align 8
  %d = insertelement <2 x i32> %c, i32 %x, i32 %index
  store <2 x i32> %d, ptr addrspace(1) %p, align 8
  %both = load i64, ptr addrspace(1) %q, align 8
  %high = lshr i64 %both, 32
  %r = trunc i64 %high to i32
  ret i32 %r
}
