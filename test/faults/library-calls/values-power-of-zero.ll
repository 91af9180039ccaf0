; No operand or result is infinite, but the logarithm of the base is.
; RUN: %validate %s gfx90a --optimize=amdgpu-simplifylib,instcombine

declare float @_Z4pownfi(float, i32)

define float @power(i32 %n) {
  %low = and i32 %n, 7
  %positive = add i32 %low, 1
  %r = call nnan ninf afn float @_Z4pownfi(float 0.0, i32 %positive)
  ret float %r
}
