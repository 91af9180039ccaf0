; No instruction finds the class of a bfloat, so a test for a finite one stays two compares.
; RUN: %validate %s gfx900,gfx1100
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; The bytes make the combiner run between the two kinds of legalisation.
; CHECK-LABEL: {{^}}finite_bfloat:
; CHECK-NOT: v_cmp_class
define i8 @finite_bfloat(bfloat %x, i8 %y) {
  %number = fcmp ord bfloat %x, %x
  %size = call bfloat @llvm.fabs.bf16(bfloat %x)
  %bounded = fcmp une bfloat %size, 0xR7F80
  %finite = and i1 %number, %bounded
  %square = mul i8 %y, %y
  %r = select i1 %finite, i8 %square, i8 3
  ret i8 %r
}

; CHECK-LABEL: {{^}}finite_half:
; CHECK: v_cmp_class_f16
define i1 @finite_half(half %x) {
  %number = fcmp ord half %x, %x
  %size = call half @llvm.fabs.f16(half %x)
  %bounded = fcmp une half %size, 0xH7C00
  %finite = and i1 %number, %bounded
  ret i1 %finite
}
