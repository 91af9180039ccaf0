; The eighth power of these numbers is denormal, and their result is finite.
; RUN: %validate %s gfx90a --optimize=amdgpu-simplifylib

declare float @_Z4pownfi(float, i32)

define float @power(i32 %n) {
  %low = and i32 %n, 65535
  %bits = or i32 %low, 931528704
  %x = bitcast i32 %bits to float
  %r = call nnan ninf afn float @_Z4pownfi(float %x, i32 -8)
  ret float %r
}
