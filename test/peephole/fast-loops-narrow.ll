; A phi too narrow to hold the number of copies is no counter that they leave as it was.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -pass-remarks=wavefold-fast-loops %s -o /dev/null 2>&1 | FileCheck %s
; RUN: %validate %s gfx90a,gfx1100

; CHECK: fast-loop in any_below
define i1 @any_below(ptr addrspace(1) %p, i32 %n, i32 %x) {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = phi i1 [ false, %entry ], [ %new, %loop ]
  %wide = zext i32 %i to i64
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  %v = load i32, ptr addrspace(1) %at
  %below = icmp slt i32 %v, %x
  %new = or i1 %old, %below
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  ret i1 %new
}

; CHECK: fast-loop in two_bits
define i2 @two_bits(ptr addrspace(1) %p, i32 %n, i32 %x) {
entry:
  %count = and i32 %n, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = phi i2 [ 0, %entry ], [ %new, %loop ]
  %wide = zext i32 %i to i64
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  %v = load i32, ptr addrspace(1) %at
  %low = trunc i32 %v to i2
  %new = xor i2 %old, %low
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  ret i2 %new
}
