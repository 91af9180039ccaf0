; The two conversions cancel, so the canonicalize between them must stay.
; RUN: %validate %s gfx900 -global-isel

define half @of_half(half %x) {
  %wide = fpext half %x to float
  %quiet = call float @llvm.canonicalize.f32(float %wide)
  %r = fptrunc float %quiet to half
  ret half %r
}

define float @of_float(float %x) {
  %wide = fpext float %x to double
  %quiet = call double @llvm.canonicalize.f64(double %wide)
  %r = fptrunc double %quiet to float
  ret float %r
}
