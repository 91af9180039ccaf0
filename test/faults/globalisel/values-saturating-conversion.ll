; GlobalISel compiles saturating conversions and a cast of a constant.
; RUN: %validate %s gfx900 -global-isel
; RUN: %validate %s gfx1100 -global-isel -O0

define i32 @signed(float %x) {
  %r = call i32 @llvm.fptosi.sat.i32.f32(float %x)
  ret i32 %r
}

define i64 @unsigned(double %x) {
  %r = call i64 @llvm.fptoui.sat.i64.f64(double %x)
  ret i64 %r
}

define <2 x i32> @halves(<2 x half> %x) {
  %r = call <2 x i32> @llvm.fptosi.sat.v2i32.v2f16(<2 x half> %x)
  ret <2 x i32> %r
}

define float @constant() {
  %r = bitcast i32 5 to float
  ret float %r
}
