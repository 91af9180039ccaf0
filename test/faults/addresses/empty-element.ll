; The address of a member of size 0, such as a flexible array, compiles.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

; CHECK-COUNT-2: global_store_dwordx2
define void @flexible_array(ptr addrspace(1) %p, i64 %a, i64 %b, ptr addrspace(1) %o) {
  %g = getelementptr {i32, [0 x i32]}, ptr addrspace(1) %p, i64 %a, i32 1
  store volatile ptr addrspace(1) %g, ptr addrspace(1) %o
  %s = add i64 %a, %b
  %h = getelementptr {i32, [0 x i32]}, ptr addrspace(1) %p, i64 %s, i32 1
  store volatile ptr addrspace(1) %h, ptr addrspace(1) %o
  ret void
}
