; A float source of v_fma_mix whose bits spell a half is not that half.
; RUN: %validate %s gfx906,gfx1100
; RUN: %validate %s gfx1100 -global-isel

define float @addend(half %a, half %b) {
  %x = fpext half %a to float
  %y = fpext half %b to float
  %r = call float @llvm.fma.f32(float %x, float %y, float bitcast (i32 15360 to float))
  ret float %r
}

define float @factor(half %a, half %b) {
  %x = fpext half %a to float
  %y = fpext half %b to float
  %r = call float @llvm.fma.f32(float %x, float bitcast (i32 16384 to float), float %y)
  ret float %r
}
