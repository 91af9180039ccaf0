; A cast to flat tests for the null pointer of LDS, -1, if an offset can reach it.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}any_offset:
; CHECK: v_cmp_ne_u32{{.*}} -1,
define ptr @any_offset(i32 %x) {
  %lds = getelementptr i8, ptr addrspace(3) null, i32 %x
  %flat = addrspacecast ptr addrspace(3) %lds to ptr
  ret ptr %flat
}

; CHECK-LABEL: {{^}}in_bounds:
; CHECK-NOT: v_cmp
define ptr @in_bounds(i32 %x) {
  %lds = getelementptr inbounds i8, ptr addrspace(3) inttoptr (i32 16 to ptr addrspace(3)), i32 %x
  %flat = addrspacecast ptr addrspace(3) %lds to ptr
  ret ptr %flat
}
