; An index that cancels out of a merged load's address stays behind its store.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=load-store-vectorizer -S %s | FileCheck %s

; CHECK: load <2 x i32>
; CHECK: store i64 %x
; CHECK: load i64
define i64 @cancels(ptr addrspace(1) %p, ptr addrspace(1) noalias %q, i64 %x) {
  %second = getelementptr i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %second
  store i64 %x, ptr addrspace(1) %q
  %i = load i64, ptr addrspace(1) %q
  %away = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %back = sub i64 0, %i
  %first = getelementptr i32, ptr addrspace(1) %away, i64 %back
  %b = load i32, ptr addrspace(1) %first
  %sum = add i32 %a, %b
  %wide = zext i32 %sum to i64
  %r = add i64 %wide, %i
  ret i64 %r
}
