; No half is a denormal float, but its power of two can be one.
; RUN: %validate %s gfx908
; RUN: %validate %s gfx908 -global-isel

define float @power(half %x) {
  %low = fsub half -120.0, %x
  %wide = fpext half %low to float
  %r = call float @llvm.exp2.f32(float %wide)
  ret float %r
}

; Operands are flushed, but results are not.
define float @kept_result(float %x) "denormal-fp-math-f32"="ieee,preserve-sign" {
  %low = fsub float -130.0, %x
  %r = call float @llvm.exp2.f32(float %low)
  ret float %r
}
