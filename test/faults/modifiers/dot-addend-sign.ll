; neg_hi on the addend of a dot product takes its magnitude, so a negation must not set it.
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}addend:
; CHECK: v_dot2_f32_bf16
; CHECK-NOT: neg_hi
define float @addend(<2 x bfloat> %a, <2 x bfloat> %b, float %c) {
  %n = fneg float %c
  %r = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %n, i1 false)
  ret float %r
}

; CHECK-LABEL: {{^}}factor:
; CHECK: v_dot2_f32_f16 {{.*}} neg_lo:[1,0,0] neg_hi:[1,0,0]
define float @factor(<2 x half> %a, <2 x half> %b, float %c) {
  %n = fneg <2 x half> %a
  %r = call float @llvm.amdgcn.fdot2(<2 x half> %n, <2 x half> %b, float %c, i1 true)
  ret float %r
}
