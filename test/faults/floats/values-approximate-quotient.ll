; afn allows an inexact quotient, but no NaN for 1 / 0 or 1 / inf.
; DEFINE: %{run} = %python %S/../Inputs/floats.py %s %t
; RUN: %{run} gfx900
; RUN: %{run} gfx1100 -global-isel
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 < %s | FileCheck %s

; EXPECT special: divide(x, y) if y == 0 or isinf(x) or isinf(y) else None
define double @special(double %x, double %y) {
  %r = fdiv afn double %x, %y
  ret double %r
}

; CHECK-LABEL: no_infinities:
; CHECK-NOT: v_div_fixup
define double @no_infinities(double %x, double %y) {
  %r = fdiv afn ninf nsz double %x, %y
  ret double %r
}
