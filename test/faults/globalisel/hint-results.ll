; The results of llvm.invariant.start and llvm.expect.with.probability can be used.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel -O0 < %s | FileCheck %s

; CHECK-LABEL: {{^}}kept_marker:
; CHECK: s_setpc_b64
define ptr @kept_marker(ptr addrspace(3) %table) {
  %marker = call ptr @llvm.invariant.start.p3(i64 16, ptr addrspace(3) %table)
  ret ptr %marker
}

; CHECK-LABEL: {{^}}likely_seven:
; CHECK: v_mov_b32_e32 v0, v1
define i32 @likely_seven(i32 %unused, i32 %count) {
  %same = call i32 @llvm.expect.with.probability.i32(i32 %count, i32 7, double 0.75)
  ret i32 %same
}
