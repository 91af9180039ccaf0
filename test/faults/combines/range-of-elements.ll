; The range of a vector load holds for each element, not for the word that they fill.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; CHECK-LABEL: elements:
; CHECK: v_and_b32_e32 v0, 0x100001, v0
define i32 @elements(ptr addrspace(1) %p) {
  %pair = load <2 x i16>, ptr addrspace(1) %p, !range !0, !noundef !{}
  %word = bitcast <2 x i16> %pair to i32
  %r = and i32 %word, 1048577
  ret i32 %r
}

; CHECK-LABEL: whole:
; CHECK-NOT: 0x100001
; CHECK: s_setpc_b64
define i32 @whole(ptr addrspace(1) %p) {
  %word = load i32, ptr addrspace(1) %p, !range !1, !noundef !{}
  %r = and i32 %word, 1048577
  ret i32 %r
}

!0 = !{i16 16, i16 32}
!1 = !{i32 16, i32 32}
