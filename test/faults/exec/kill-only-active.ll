; A kill or demote in one arm of a branch ends only lanes that are on. Its condition may have bits for the others.
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}uniform:
; CHECK: s_cselect_b32 [[KEEP:s[0-9]+]], -1, 0
; CHECK: s_andn2_b32 {{s[0-9]+}}, exec_lo, [[KEEP]]
define amdgpu_ps float @uniform(float %x, i32 inreg %u, i32 %v) {
  %enter = icmp eq i32 %v, 0
  br i1 %enter, label %arm, label %join

arm:
  %keep = icmp eq i32 %u, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  br label %join

join:
  ret float %x
}

; CHECK-LABEL: {{^}}from_outside:
; CHECK: s_cbranch_execz
; CHECK: s_and_b32 [[ENDED:s[0-9]+]], {{.*}}, exec_lo
; CHECK: s_andn2_b32 {{s[0-9]+}}, {{s[0-9]+}}, [[ENDED]]
define amdgpu_ps float @from_outside(float %x, i32 %w, i32 %v) {
  %end = icmp eq i32 %w, 0
  %enter = icmp eq i32 %v, 0
  br i1 %enter, label %arm, label %join

arm:
  %keep = xor i1 %end, true
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  br label %join

join:
  %result = select i1 %end, float %x, float 1.0
  ret float %result
}
