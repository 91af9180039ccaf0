; A pair of 32-bit pointers can be loaded, stored and passed.
; RUN: %validate %s gfx900 -global-isel
; RUN: %validate %s gfx1100 -global-isel -O0

define amdgpu_kernel void @advance(ptr addrspace(1) %p) {
  %pair = load <2 x ptr addrspace(3)>, ptr addrspace(1) %p
  %next = getelementptr i8, <2 x ptr addrspace(3)> %pair, <2 x i32> <i32 4, i32 8>
  store <2 x ptr addrspace(3)> %next, ptr addrspace(1) %p
  ret void
}

define internal i32 @second(<2 x ptr addrspace(3)> %pair) noinline {
  %p = extractelement <2 x ptr addrspace(3)> %pair, i32 1
  %r = ptrtoint ptr addrspace(3) %p to i32
  ret i32 %r
}

define i32 @passed(<2 x i32> %x) {
  %pair = inttoptr <2 x i32> %x to <2 x ptr addrspace(3)>
  %r = call i32 @second(<2 x ptr addrspace(3)> %pair)
  ret i32 %r
}
