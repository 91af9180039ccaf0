; llvm.ubsantrap, llvm.memset.inline, llvm.scmp and llvm.ucmp compile.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx803 -global-isel -O0 < %s | FileCheck %s

; CHECK-LABEL: {{^}}sanitized:
; CHECK: s_trap 2
define void @sanitized() {
  call void @llvm.ubsantrap(i8 3)
  unreachable
}

; CHECK-LABEL: {{^}}fill:
; CHECK: flat_store_dword
define void @fill(ptr %to) {
  call void @llvm.memset.inline.p0.i64(ptr align 8 %to, i8 1, i64 8, i1 false)
  ret void
}

; CHECK-LABEL: {{^}}signed:
; CHECK-DAG: v_cmp_gt_i32
; CHECK-DAG: v_cmp_lt_i32
define i32 @signed(i32 %x, i32 %y) {
  %r = call i32 @llvm.scmp.i32.i32(i32 %x, i32 %y)
  ret i32 %r
}

; CHECK-LABEL: {{^}}unsigned:
; CHECK-DAG: v_cmp_gt_u32
; CHECK-DAG: v_cmp_lt_u32
define i32 @unsigned(i32 %x, i32 %y) {
  %r = call i32 @llvm.ucmp.i32.i32(i32 %x, i32 %y)
  ret i32 %r
}
