; An extended select of an address compiles.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

@word = addrspace(1) global i32 0

; CHECK-LABEL: {{^}}extended:
; CHECK: v_cndmask_b32
define i64 @extended(i1 %c) {
  %low = select i1 %c, i32 ptrtoint (ptr addrspace(1) @word to i32), i32 0
  %wide = zext i32 %low to i64
  %r = add i64 %wide, 5
  ret i64 %r
}
