; One word of the integer is a scalar, and the next a vector of two halves.
; RUN: %validate %s gfx900,gfx1100 -global-isel -global-isel-abort=0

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

define void @bytes(<6 x half> %x, ptr addrspace(1) %out) {
  %bytes = bitcast <6 x half> %x to <12 x i8>
  %wide = zext <12 x i8> %bytes to <12 x i16>
  %r = shl <12 x i16> %wide, splat (i16 1)
  store <12 x i16> %r, ptr addrspace(1) %out, align 16
  ret void
}
