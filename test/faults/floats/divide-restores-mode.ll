; A division of floats leaves both denormal modes as it found them.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1030 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1030 -global-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}dynamic:
; CHECK-NOT: s_denorm_mode
; CHECK: s_setpc_b64
define float @dynamic(float %x, float %y) "denormal-fp-math"="dynamic,dynamic" {
  %r = fdiv float %x, %y
  ret float %r
}

; CHECK-LABEL: {{^}}flushed_inputs:
; CHECK: s_denorm_mode 15
; CHECK: s_denorm_mode 14
define float @flushed_inputs(float %x, float %y) "denormal-fp-math-f32"="ieee,preserve-sign" {
  %r = fdiv float %x, %y
  ret float %r
}

; CHECK-LABEL: {{^}}flushed:
; CHECK: s_denorm_mode 15
; CHECK: s_denorm_mode 12
define float @flushed(float %x, float %y) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = fdiv float %x, %y
  ret float %r
}
