; The shortcut for constant offsets from one pointer gives stock's answers.
;
; DEFINE: %{aa} = -aa-pipeline=basic-aa -passes=aa-eval -print-all-alias-modref-info -disable-output %s
; RUN: opt %{aa} 2> %t.fork
; RUN: %stock/opt %{aa} 2> %t.stock
; RUN: diff %t.stock %t.fork
; RUN: FileCheck %s < %t.fork

target datalayout = "p3:32:32-p8:128:128"

; CHECK-DAG: NoAlias: i32 addrspace(3)* %at4, i32 addrspace(3)* %at8
; CHECK-DAG: PartialAlias{{.*}} %at4, i32 addrspace(3)* %at6
; CHECK-DAG: MustAlias: i32 addrspace(3)* %at8, i32 addrspace(3)* %word2
; CHECK-DAG: MustAlias: i32 addrspace(3)* %at4, i32 addrspace(3)* %wraps
; CHECK-DAG: MustAlias: i32 addrspace(3)* %at4, i32 addrspace(3)* %scaled
define void @offsets(ptr addrspace(3) %lds, i32 %i) {
  %p = getelementptr i32, ptr addrspace(3) %lds, i32 %i
  %before = getelementptr i8, ptr addrspace(3) %p, i32 -2
  %at0 = getelementptr i8, ptr addrspace(3) %p, i32 0
  %at4 = getelementptr i8, ptr addrspace(3) %p, i32 4
  %at6 = getelementptr i8, ptr addrspace(3) %p, i32 6
  %at8 = getelementptr i8, ptr addrspace(3) %p, i32 8
  %word2 = getelementptr i32, ptr addrspace(3) %p, i32 2
  %wraps = getelementptr i8, ptr addrspace(3) %p, i64 4294967300
  %scaled = getelementptr [25 x i32], ptr addrspace(3) %p, i32 42949673
  %other = getelementptr i8, ptr addrspace(3) %lds, i32 64
  store i64 0, ptr addrspace(3) %before
  store i32 0, ptr addrspace(3) %at0
  store i32 0, ptr addrspace(3) %at4
  store i32 0, ptr addrspace(3) %at6
  store i32 0, ptr addrspace(3) %at8
  store i32 0, ptr addrspace(3) %word2
  store i32 0, ptr addrspace(3) %wraps
  store i32 0, ptr addrspace(3) %scaled
  store i32 0, ptr addrspace(3) %other
  ret void
}
