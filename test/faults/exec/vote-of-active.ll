; Lanes that are off have no vote, although a negation sets their bits.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -global-isel %s -o - | FileCheck %s

; CHECK: {{v_cmp_ne_u32_e32|s_andn2_b64|s_and_b64}} [[VOTES:vcc|s\[[0-9:]+\]]],
; CHECK-NEXT: s_wqm_b64 {{.*}}, [[VOTES]]
define amdgpu_ps float @negated(float %x, float %y) {
  %a = fcmp olt float %x, 0.0
  %b = fcmp olt float %y, 0.0
  %differ = xor i1 %a, %b
  %same = xor i1 %differ, true
  %any = call i1 @llvm.amdgcn.wqm.vote(i1 %same)
  %r = select i1 %any, float 1.0, float 2.0
  ret float %r
}
