; x < 2 ? x : -2 is no negated minimum. x < 2 ? -x : -2 is one.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx700 < %s | FileCheck %s

; CHECK-LABEL: {{^}}plain:
; CHECK-NOT: legacy
; CHECK: v_cndmask_b32
define float @plain(float %x) {
  %below = fcmp olt float %x, 2.0
  %r = select i1 %below, float %x, float -2.0
  ret float %r
}

; CHECK-LABEL: {{^}}negated:
; CHECK: v_max_legacy_f32_e64 v0, -v0, -2.0
define float @negated(float %x) {
  %below = fcmp olt float %x, 2.0
  %minus = fneg float %x
  %r = select i1 %below, float %minus, float -2.0
  ret float %r
}
