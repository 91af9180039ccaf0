; A fence for LDS does not stand for one for global memory.
; RUN: opt -passes=instcombine -S %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @two_spaces(
; CHECK-COUNT-2: fence
define void @two_spaces() {
  fence syncscope("agent") release, !mmra !0
  fence syncscope("agent") release, !mmra !1
  ret void
}

; CHECK-LABEL: @stronger_first(
; CHECK-COUNT-2: fence
define void @stronger_first() {
  fence seq_cst, !mmra !1
  fence release
  ret void
}

; CHECK-LABEL: @covered(
; CHECK-NEXT: fence syncscope("agent") release{{$}}
; CHECK-NEXT: ret void
define void @covered() {
  fence syncscope("agent") release, !mmra !1
  fence syncscope("agent") release
  ret void
}

!0 = !{!"amdgpu-as", !"global"}
!1 = !{!"amdgpu-as", !"local"}
