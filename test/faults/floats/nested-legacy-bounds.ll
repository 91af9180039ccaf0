; Two legacy minimums or maximums in a row stay two: no instruction does both.
; RUN: llc -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}least:
; CHECK-COUNT-2: v_min_legacy_f32
define float @least(float %a, float %b, float %c) {
  %x = fcmp olt float %a, %b
  %s = select nsz i1 %x, float %a, float %b
  %y = fcmp olt float %s, %c
  %t = select nsz i1 %y, float %s, float %c
  ret float %t
}

; CHECK-LABEL: {{^}}greatest:
; CHECK-COUNT-2: v_max_legacy_f32
define float @greatest(float %a, float %b, float %c) {
  %x = fcmp ogt float %a, %b
  %s = select nsz i1 %x, float %a, float %b
  %y = fcmp ogt float %c, %s
  %t = select nsz i1 %y, float %c, float %s
  ret float %t
}

; CHECK-LABEL: {{^}}numbers:
; CHECK: v_min3_f32
define float @numbers(float %a, float %b, float %c) {
  %s = call nnan float @llvm.minnum.f32(float %a, float %b)
  %t = call nnan float @llvm.minnum.f32(float %s, float %c)
  ret float %t
}
