; The flags of a cast of a sum do not hold for one of its terms.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=separate-const-offset-from-gep -S < %s | FileCheck %s

; CHECK: trunc i64 %a to i32
; CHECK: getelementptr i8, {{.*}} 16
define i32 @truncated(i64 %a, ptr addrspace(3) %p) {
  %sum = add i64 %a, 4
  %index = trunc nuw i64 %sum to i32
  %at = getelementptr i32, ptr addrspace(3) %p, i32 %index
  %r = load i32, ptr addrspace(3) %at
  ret i32 %r
}
