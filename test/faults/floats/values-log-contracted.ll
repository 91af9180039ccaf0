; Contraction does not cost log its accuracy. The hardware's log2 of a power of
; two is exact, so the result must be the nearest float.
; DEFINE: %{run} = %python %S/../Inputs/floats.py %s %t
; RUN: %{run} gfx900
; RUN: %{run} gfx900 -fp-contract=fast
; RUN: %{run} gfx1100 -global-isel
; RUN: %{run} gfx1100 -global-isel -fp-contract=fast

; EXPECT natural: math.log(2.0 ** (math.frexp(x)[1] - 1)) if 2.0 ** -126 <= abs(x) < inf else None
define float @natural(float %x) {
  %bits = bitcast float %x to i32
  %exponent = and i32 %bits, 2139095040
  %power = bitcast i32 %exponent to float
  %r = call contract float @llvm.log.f32(float %power)
  ret float %r
}

; EXPECT decimal: math.log10(2.0 ** (math.frexp(x)[1] - 1)) if 2.0 ** -126 <= abs(x) < inf else None
define float @decimal(float %x) {
  %bits = bitcast float %x to i32
  %exponent = and i32 %bits, 2139095040
  %power = bitcast i32 %exponent to float
  %r = call contract float @llvm.log10.f32(float %power)
  ret float %r
}

; EXPECT plain: math.log(2.0 ** (math.frexp(x)[1] - 1)) if 2.0 ** -126 <= abs(x) < inf else None
define float @plain(float %x) {
  %bits = bitcast float %x to i32
  %exponent = and i32 %bits, 2139095040
  %power = bitcast i32 %exponent to float
  %r = call float @llvm.log.f32(float %power)
  ret float %r
}
