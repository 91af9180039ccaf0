; v_mad_mix flushes the halves that it reads and writes, so it needs a mode that
; flushes them too.
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}source:
; CHECK-NOT: v_mad_mix
; CHECK: v_cvt_f32_f16
define float @source(half %a, float %b, float %c) #0 {
  %wide = fpext half %a to float
  %r = call float @llvm.fmuladd.f32(float %wide, float %b, float %c)
  ret float %r
}

; CHECK-LABEL: {{^}}result:
; CHECK-NOT: v_mad_mix
; CHECK: v_cvt_f16_f32
define half @result(float %a, float %b, float %c) #0 {
  %sum = call float @llvm.fmuladd.f32(float %a, float %b, float %c)
  %r = fptrunc float %sum to half
  ret half %r
}

; CHECK-LABEL: {{^}}all_flushed:
; CHECK: v_mad_mix_f32
define float @all_flushed(half %a, float %b, float %c) #1 {
  %wide = fpext half %a to float
  %r = call float @llvm.fmuladd.f32(float %wide, float %b, float %c)
  ret float %r
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
attributes #1 = { "denormal-fp-math"="preserve-sign,preserve-sign" }
