; A saturating conversion to more than 64 bits compiles, and saturates.
; RUN: %validate %s gfx900

define i128 @signed(double %x) {
  %r = call i128 @llvm.fptosi.sat.i128.f64(double %x)
  ret i128 %r
}

define i128 @unsigned(float %x) {
  %r = call i128 @llvm.fptoui.sat.i128.f32(float %x)
  ret i128 %r
}

define i96 @from_half(half %x) {
  %r = call i96 @llvm.fptosi.sat.i96.f16(half %x)
  ret i96 %r
}
