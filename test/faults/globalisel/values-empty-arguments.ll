; An argument of no size does not shift the attributes or places of the others.
; RUN: %validate %s gfx900 -global-isel
; RUN: %validate %s gfx1100 -global-isel -O0
; RUN: %validate %s gfx900 -global-isel -amdgpu-ir-lower-kernel-arguments=0

define i32 @extended({} %empty, i8 signext %a, i8 %b) {
  %x = sext i8 %a to i32
  %y = sext i8 %b to i32
  %r = sub i32 %x, %y
  ret i32 %r
}

define amdgpu_kernel void @by_reference(ptr addrspace(4) byref({}) %empty, ptr addrspace(1) %p, i32 %a) {
  store i32 %a, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @aligned(ptr addrspace(1) %p, i32 %a, [0 x i64] %empty, i32 %b) {
  %r = sub i32 %a, %b
  store i32 %r, ptr addrspace(1) %p
  ret void
}
