; The guard of a cycle takes the place of a phi that is also a branch's condition.
; RUN: opt -passes=fix-irreducible,verify -S %s | FileCheck %s

; CHECK-LABEL: @cycle(
; CHECK: irr.guard:
; CHECK: br i1 %Guard.
define void @cycle(i1 %start) {
entry:
  br i1 %start, label %first, label %second
first:
  %leave = phi i1 [ false, %entry ], [ false, %second ], [ true, %first ]
  br i1 %leave, label %second, label %first
second:
  br label %first
}
