; An SDWA compare has no selection of its result, so no OR folds into it.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}ballot_or_product:
; CHECK: v_cmp_lt_u32_sdwa
; CHECK: v_or_b32
define i32 @ballot_or_product(i32 %a, i32 %b) {
  %x = lshr i32 %a, 16
  %y = lshr i32 %b, 16
  %product = mul i32 %x, %y
  %less = icmp ult i32 %x, %y
  %ballot = call i32 @llvm.amdgcn.ballot.i32(i1 %less)
  %r = or i32 %ballot, %product
  ret i32 %r
}
