; One word of the integer is a scalar, and the next a vector of two halves.
; RUN: %validate %s gfx900 -global-isel -global-isel-abort=0

define amdgpu_kernel void @five(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
  %v = load <5 x i16>, ptr addrspace(1) %in, align 16
  %whole = bitcast <5 x i16> %v to i80
  %high = lshr i80 %whole, 32
  %word = trunc i80 %high to i32
  %index = and i32 %word, 3
  %r = extractelement <5 x i16> %v, i32 %index
  store i16 %r, ptr addrspace(1) %out
  ret void
}
