; An address in scratch has 32 bits, so the index 0x80000001 is element 1.
; RUN: %validate %s gfx803,gfx1100
; RUN: %validate %s gfx803 -global-isel

define i32 @read(i32 %index, i32 %x) {
  %array = alloca [4 x i32], align 16, addrspace(5)
  store <4 x i32> <i32 10, i32 11, i32 12, i32 13>, ptr addrspace(5) %array
  %second = getelementptr i8, ptr addrspace(5) %array, i32 4
  store i32 %x, ptr addrspace(5) %second
  %wrapped = and i32 %index, u0xc0000003
  %element = getelementptr [4 x i32], ptr addrspace(5) %array, i32 0, i32 %wrapped
  %r = load i32, ptr addrspace(5) %element
  ret i32 %r
}
