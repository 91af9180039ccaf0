; A sum or an address is not derived from an earlier one that may be poison.
; RUN: %validate %s gfx900
; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=slsr -S %s | FileCheck %s

define i64 @product_overflows(ptr addrspace(1) %p, i32 %s) {
  %m = mul nsw i32 %s, 3
  %x = sext i32 %m to i64
  %g = getelementptr i32, ptr addrspace(1) %p, i64 %x
  %gi = ptrtoint ptr addrspace(1) %g to i64
  %y = sext i32 %s to i64
  %h = getelementptr i32, ptr addrspace(1) %p, i64 %y
  %hi = ptrtoint ptr addrspace(1) %h to i64
  %c = icmp ult i32 %s, 100
  %r = select i1 %c, i64 %gi, i64 %hi
  ret i64 %r
}

define i64 @bits_overlap(i32 %row, i32 %col, i64 %s) {
  %b = or disjoint i32 %row, %col
  %z = zext i32 %b to i64
  %g = add i64 %z, %s
  %b2 = add i32 %row, %col
  %z2 = zext i32 %b2 to i64
  %t = mul i64 %s, 3
  %h = add i64 %z2, %t
  %and = and i32 %row, %col
  %c = icmp eq i32 %and, 0
  %r = select i1 %c, i64 %g, i64 %h
  ret i64 %r
}

; The flag can go.
; CHECK-LABEL: @sum_overflows(
; CHECK: %first = add i32 %b, %two
; CHECK: %second = add i32 %first, %s
define i32 @sum_overflows(i32 %b, i32 %s) {
  %two = shl i32 %s, 1
  %first = add nsw i32 %b, %two
  %three = mul i32 %s, 3
  %second = add i32 %b, %three
  %small = icmp ult i32 %s, 100
  %r = select i1 %small, i32 %first, i32 %second
  ret i32 %r
}
