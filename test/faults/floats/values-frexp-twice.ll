; The exponent of a fraction is 0.
; RUN: %validate %s gfx1100 --optimize=early-cse

define i32 @twice(float %x) {
  %first = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %fraction = extractvalue { float, i32 } %first, 0
  %second = call { float, i32 } @llvm.frexp.f32.i32(float %fraction)
  %r = extractvalue { float, i32 } %second, 1
  ret i32 %r
}
