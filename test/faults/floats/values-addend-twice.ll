; Each negation of the quotient regroups the same sum.
; RUN: %validate %s gfx1030 -O3

define float @twice(float %x, float %y) {
  %hundred = fmul contract float %y, 100.0
  %none = fmul contract float %x, 0.0
  %more = fadd reassoc nsz contract float %hundred, %y
  %sum = fadd nsz contract float %more, %none
  %rest = fsub reassoc nsz contract float 1.0, %sum
  %quotient = fdiv nnan afn float 1.0, %rest
  %minus = fneg float %x
  %first = fmul float %quotient, %minus
  %second = fmul float %quotient, -1.0
  %bound = call float @llvm.maxnum.f32(float %first, float 1.0)
  %r = fadd float %second, %bound
  ret float %r
}
