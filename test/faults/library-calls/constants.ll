; Calls with constant arguments.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-simplifylib -S %s | FileCheck %s

; CHECK-LABEL: @table_of_halves(
; CHECK-NEXT: ret <3 x half> <half 0xH3C00, half 0xH4000, half 0xH3C00>
define <3 x half> @table_of_halves() {
  %r = call <3 x half> @_Z4exp2Dv3_Dh(<3 x half> <half 0.0, half 1.0, half -0.0>)
  ret <3 x half> %r
}
declare <3 x half> @_Z4exp2Dv3_Dh(<3 x half>)

; CHECK-LABEL: @halves(
; CHECK-NEXT: ret <2 x half> <half 0xH4200, half 0xH4400>
define <2 x half> @halves() {
  %r = call fast <2 x half> @_Z4log2Dv2_Dh(<2 x half> <half 8.0, half 16.0>)
  ret <2 x half> %r
}
declare <2 x half> @_Z4log2Dv2_Dh(<2 x half>)

; CHECK-LABEL: @atanh(
; CHECK-NEXT: ret float 0x3FE193EA80000000
define float @atanh() {
  %r = call fast float @_Z5atanhf(float 0.5)
  ret float %r
}
declare float @_Z5atanhf(float)

; CHECK-LABEL: @asinh_negative(
; CHECK-NEXT: ret float 0xC037B81040000000
define float @asinh_negative() {
  %r = call fast float @_Z5asinhf(float -1.0e10)
  ret float %r
}
declare float @_Z5asinhf(float)

; CHECK-LABEL: @odd_root(
; CHECK-NEXT: ret float -2.000000e+00
define float @odd_root() {
  %r = call fast float @_Z5rootnfi(float -32.0, i32 5)
  ret float %r
}
declare float @_Z5rootnfi(float, i32)

; CHECK-LABEL: @poison_element(
; CHECK-NEXT: call fast <2 x float> @_Z4coshDv2_f(
define <2 x float> @poison_element() {
  %r = call fast <2 x float> @_Z4coshDv2_f(<2 x float> <float 3.0, float poison>)
  ret <2 x float> %r
}
declare <2 x float> @_Z4coshDv2_f(<2 x float>)

; CHECK-LABEL: @constant_base(
; CHECK-NEXT: fmul reassoc nnan nsz arcp contract afn <2 x half> %y, <half 0xH3C00, half 0xH4000>
define <2 x half> @constant_base(<2 x half> %y) {
  %r = call fast <2 x half> @_Z4powrDv2_DhS_(<2 x half> <half 2.0, half 4.0>, <2 x half> %y)
  ret <2 x half> %r
}
declare <2 x half> @_Z4powrDv2_DhS_(<2 x half>, <2 x half>)
