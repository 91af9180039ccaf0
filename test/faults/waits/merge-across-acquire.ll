; A load stays behind an acquire, even if its neighbour is loaded before.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}acquire:
; CHECK: buffer_wbinvl1_vol
; CHECK: global_load_dword {{.*}} offset:4
define i32 @acquire(ptr addrspace(1) %p, ptr addrspace(1) %flag) {
  %a = load i32, ptr addrspace(1) %p, align 8
  %f = load atomic i32, ptr addrspace(1) %flag acquire, align 4
  %q = getelementptr inbounds i32, ptr addrspace(1) %p, i64 1
  %b = load i32, ptr addrspace(1) %q
  %s = add i32 %a, %b
  %r = mul i32 %s, %f
  ret i32 %r
}

; CHECK-LABEL: {{^}}relaxed:
; CHECK: global_load_dwordx2
define i32 @relaxed(ptr addrspace(1) %p, ptr addrspace(1) %flag) {
  %a = load i32, ptr addrspace(1) %p, align 8
  %f = load atomic i32, ptr addrspace(1) %flag monotonic, align 4
  %q = getelementptr inbounds i32, ptr addrspace(1) %p, i64 1
  %b = load i32, ptr addrspace(1) %q
  %s = add i32 %a, %b
  %r = mul i32 %s, %f
  ret i32 %r
}
