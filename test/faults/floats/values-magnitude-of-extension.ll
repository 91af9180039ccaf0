; The sign that fabs and fneg give an extended NaN is exact.
; RUN: %validate %s gfx1100 --optimize=instcombine

define i32 @sign_bit(half %x) {
  %e = fpext half %x to float
  %a = call float @llvm.fabs(float %e)
  %n = fneg float %a
  %r = bitcast float %n to i32
  %s = lshr i32 %r, 31
  ret i32 %s
}

define double @copied_sign(float %x, double %y) {
  %e = fpext float %x to double
  %a = call double @llvm.fabs(double %e)
  %n = fneg double %a
  %r = call double @llvm.copysign(double %y, double %n)
  ret double %r
}

define double @negated(float %x) {
  %e = fpext float %x to double
  %a = call double @llvm.fabs(double %e)
  %n = fneg double %a
  ret double %n
}
