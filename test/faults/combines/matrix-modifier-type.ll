; A modifier of a matrix acts on each of its elements, so it cannot stand for a sign change of another width.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1200 < %s | FileCheck %s

; CHECK-LABEL: {{^}}negated_floats:
; CHECK: v_wmma_f32_16x16x16_f16 {{.*}}, v[{{[0-9:]+}}]{{$}}
define <8 x float> @negated_floats(<4 x float> %a, <8 x half> %b, <8 x float> %c) {
  %n = fneg <4 x float> %a
  %h = bitcast <4 x float> %n to <8 x half>
  %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16(<8 x half> %h, <8 x half> %b, <8 x float> %c)
  ret <8 x float> %r
}

; CHECK-LABEL: {{^}}absolute_floats:
; CHECK: v_wmma_f16_16x16x16_f16 {{.*}}, v[{{[0-9:]+}}]{{$}}
define <8 x half> @absolute_floats(<8 x half> %a, <8 x half> %b, <4 x float> %c) {
  %n = call <4 x float> @llvm.fabs.v4f32(<4 x float> %c)
  %h = bitcast <4 x float> %n to <8 x half>
  %r = call <8 x half> @llvm.amdgcn.wmma.f16.16x16x16.f16.v8f16.v8f16(<8 x half> %a, <8 x half> %b, <8 x half> %h, i1 false)
  ret <8 x half> %r
}

; CHECK-LABEL: {{^}}negated_halves:
; CHECK: v_wmma_f32_16x16x16_f16 {{.*}}, v[{{[0-9:]+}}]{{$}}
define <8 x float> @negated_halves(<8 x half> %a, <8 x half> %b, <2 x half> %c) {
  %n = fneg <2 x half> %c
  %f = bitcast <2 x half> %n to float
  %v1 = insertelement <8 x float> poison, float %f, i32 0
  %v2 = insertelement <8 x float> %v1, float %f, i32 1
  %v3 = insertelement <8 x float> %v2, float %f, i32 2
  %v4 = insertelement <8 x float> %v3, float %f, i32 3
  %v5 = insertelement <8 x float> %v4, float %f, i32 4
  %v6 = insertelement <8 x float> %v5, float %f, i32 5
  %v7 = insertelement <8 x float> %v6, float %f, i32 6
  %v8 = insertelement <8 x float> %v7, float %f, i32 7
  %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16(<8 x half> %a, <8 x half> %b, <8 x float> %v8)
  ret <8 x float> %r
}

; CHECK-LABEL: {{^}}same_width:
; CHECK: v_wmma_f32_16x16x16_f16 {{.*}} neg_lo:[1,0,0] neg_hi:[1,0,0]
define <8 x float> @same_width(<8 x half> %a, <8 x half> %b, <8 x float> %c) {
  %n = fneg <8 x half> %a
  %r = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16(<8 x half> %n, <8 x half> %b, <8 x float> %c)
  ret <8 x float> %r
}
