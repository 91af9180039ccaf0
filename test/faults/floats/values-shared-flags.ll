; The nnan of one operation does not hold for an equal one without it.
; RUN: %validate %s gfx1030 -O0

define float @inverted_select(i32 %bits, float %u, float %v, i1 %fast) {
  %odd = trunc i32 %bits to i1
  %careful = select i1 %odd, float %v, float %u
  %even = xor i1 %odd, true
  %quick = select nnan i1 %even, float %u, float %v
  %least = call float @llvm.minimum.f32(float %careful, float 3.0)
  %r = select i1 %fast, float %quick, float %least
  ret float %r
}

define float @sum_of_select(i32 %bits, i1 %fast) {
  %odd = trunc i32 %bits to i1
  %careful = select i1 %odd, float 0x7FF8000000000000, float 2.0
  %term = select i1 %odd, float 0x7FF8000000000000, float 1.0
  %quick = fadd nnan float %term, 1.0
  %least = call float @llvm.minimum.f32(float %careful, float 3.0)
  %r = select i1 %fast, float %quick, float %least
  ret float %r
}

define float @three_operands(float %u, float %v, float %w, i1 %fast) {
  %quick = call nnan float @llvm.amdgcn.fma.legacy(float %u, float %v, float %w)
  %careful = call float @llvm.amdgcn.fma.legacy(float %u, float %v, float %w)
  %least = call float @llvm.minimum.f32(float %careful, float 3.0)
  %r = select i1 %fast, float %quick, float %least
  ret float %r
}
