; The power -2^63 of minus infinity is 0, although the C library's powl gives infinity.
; RUN: %validate %s gfx90a

define float @of_infinity(i1 %negative, i1 %huge) {
  %x = select i1 %negative, float 0xFFF0000000000000, float 0x7FF0000000000000
  %y = select i1 %huge, float 0xC3E0000000000000, float -2.0
  %r = call float @llvm.pow.f32(float %x, float %y)
  ret float %r
}
