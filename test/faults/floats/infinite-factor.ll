; (x + 1) * y may become x * y + y only if y is finite: 0 * inf is a NaN.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; CHECK-LABEL: any_factor:
; CHECK: v_add_f64
; CHECK: v_mul_f64
define double @any_factor(double %x, double %y) {
  %sum = fadd ninf double %x, 1.0
  %r = fmul contract double %sum, %y
  ret double %r
}

; CHECK-LABEL: finite_factor:
; CHECK: v_fma_f64
define double @finite_factor(double %x, double %y) {
  %sum = fadd ninf double %x, 1.0
  %r = fmul ninf contract double %sum, %y
  ret double %r
}
