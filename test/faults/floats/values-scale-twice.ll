; Two scalings become one only if the sum of the exponents does not wrap, and the
; first scaling cannot round a denormal.
; RUN: %validate %s gfx900 --optimize=instcombine
; RUN: opt -passes=instcombine -S %s | FileCheck %s

define float @sum_wraps(float %x) {
  %a = call float @llvm.ldexp.f32.i32(float %x, i32 2000000000)
  %b = call float @llvm.ldexp.f32.i32(float %a, i32 2000000000)
  ret float %b
}

; For 11 units in the last place, two roundings give 2 and one gives 1.
define float @rounds_twice(i32 %n) {
  %bits = and i32 %n, 15
  %x = bitcast i32 %bits to float
  %a = call float @llvm.ldexp.f32.i32(float %x, i32 -1)
  %b = call float @llvm.ldexp.f32.i32(float %a, i32 -2)
  ret float %b
}

; CHECK-LABEL: @upwards(
; CHECK-NEXT: ldexp.f32.i32(float %x, i32 12)
define float @upwards(float %x) {
  %a = call float @llvm.ldexp.f32.i32(float %x, i32 5)
  %b = call float @llvm.ldexp.f32.i32(float %a, i32 7)
  ret float %b
}
