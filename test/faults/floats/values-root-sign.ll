; The root of -0 may be either zero, but then its sum with +0 is +0.
; RUN: %validate %s gfx1010 -O3
; RUN: %validate %s gfx942 --optimize=amdgpu-simplifylib,instcombine

define half @plus_zero(half %x) {
  %root = call nsz half @llvm.sqrt.f16(half %x)
  %r = fadd half %root, 0.0
  ret half %r
}

declare float @_Z5rootnfi(float, i32)

; Both zeros give +inf.
define float @inverse_root(float %x) {
  %r = call nsz float @_Z5rootnfi(float %x, i32 -2)
  ret float %r
}
