; A product of halves is rounded to a half before it is added to a float, unless both have
; contract. Only reassoc lets a term move into a chain of products.
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa %s -o -
; RUN: %{llc} -mcpu=gfx900 | FileCheck %s
; RUN: %{llc} -mcpu=gfx900 -global-isel | FileCheck %s
; RUN: %{llc} -mcpu=gfx1030 | FileCheck %s
; RUN: %{llc} -mcpu=gfx1030 -global-isel | FileCheck %s

; CHECK-LABEL: {{^}}sum:
; CHECK: v_mul_f16
define float @sum(half %x, half %y, float %z) #0 {
  %product = fmul half %x, %y
  %wide = fpext half %product to float
  %r = fadd float %wide, %z
  ret float %r
}

; CHECK-LABEL: {{^}}difference:
; CHECK: v_mul_f16
define float @difference(half %x, half %y, float %z) #0 {
  %product = fmul half %x, %y
  %wide = fpext half %product to float
  %r = fsub contract float %z, %wide
  ret float %r
}

; CHECK-LABEL: {{^}}contracted:
; CHECK-NOT: v_mul_f16
; CHECK: v_{{mad|fma}}_mix_f32
define float @contracted(half %x, half %y, float %z) #0 {
  %product = fmul contract half %x, %y
  %wide = fpext half %product to float
  %r = fadd contract float %wide, %z
  ret float %r
}

; CHECK-LABEL: {{^}}chain:
; CHECK: v_add_f32
; CHECK-NEXT: s_setpc
define float @chain(half %x, half %y, float %a, float %b, float %z) #0 {
  %product = fmul contract half %x, %y
  %wide = fpext half %product to float
  %both = call contract float @llvm.fmuladd.f32(float %a, float %b, float %wide)
  %r = fadd contract float %both, %z
  ret float %r
}

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" }
