; An integer that is cast from a negated float, or from its magnitude, has that sign bit.
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}sum:
; CHECK: v_xor_b32
define i16 @sum(half %a, i16 %b) {
  %n = fneg half %a
  %i = bitcast half %n to i16
  %r = add i16 %i, %b
  ret i16 %r
}

; CHECK-LABEL: {{^}}saturated:
; CHECK: v_and_b32
define i16 @saturated(half %a, i16 %b) {
  %n = call half @llvm.fabs.f16(half %a)
  %i = bitcast half %n to i16
  %r = call i16 @llvm.sadd.sat.i16(i16 %i, i16 %b)
  ret i16 %r
}

; CHECK-LABEL: {{^}}packed:
; CHECK: v_xor_b32
define <2 x i16> @packed(<2 x half> %a, <2 x i16> %b) {
  %n = fneg <2 x half> %a
  %i = bitcast <2 x half> %n to <2 x i16>
  %r = add <2 x i16> %i, %b
  ret <2 x i16> %r
}

; CHECK-LABEL: {{^}}dot:
; CHECK: v_xor_b32
define i32 @dot(<2 x half> %a, <2 x i16> %b, i32 %c) {
  %n = fneg <2 x half> %a
  %i = bitcast <2 x half> %n to <2 x i16>
  %r = call i32 @llvm.amdgcn.sdot2(<2 x i16> %i, <2 x i16> %b, i32 %c, i1 false)
  ret i32 %r
}

; The float operand still takes its modifier.
; CHECK-LABEL: {{^}}exponent:
; CHECK: v_xor_b32
; CHECK: v_ldexp_f32 v0, -v0, v1
define float @exponent(float %a, float %b) {
  %m = fneg float %a
  %n = fneg float %b
  %i = bitcast float %n to i32
  %r = call float @llvm.ldexp.f32.i32(float %m, i32 %i)
  ret float %r
}
