; A folded ldexp uses all bits of its exponent.
; RUN: %validate %s gfx900

define float @overflows() {
  %r = call float @llvm.ldexp.f32.i64(float 3.0, i64 8589934593)
  ret float %r
}

define float @underflows() {
  %r = call float @llvm.ldexp.f32.i64(float 3.0, i64 -8589934591)
  ret float %r
}
