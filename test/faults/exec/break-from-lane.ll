; A loop's exit condition is masked with exec unless a vector compare made it.
; Otherwise lanes that were off in the loop are on after it.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}first_lane:
; CHECK: v_readfirstlane_b32 [[MASK:s[0-9]+]],
; CHECK: s_and_b32 {{s[0-9]+}}, exec_lo, [[MASK]]
; CHECK: s_andn2_b32 exec_lo, exec_lo,
define void @first_lane(i32 %x, i32 %y, ptr addrspace(1) %p) {
entry:
  %some = icmp ult i32 %y, 5
  br i1 %some, label %loop, label %end
loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  %next = add i32 %i, 77
  %mask = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %next)
  %leave = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 %mask)
  br i1 %leave, label %after, label %loop
after:
  store i32 %next, ptr addrspace(1) %p
  br label %end
end:
  ret void
}

; CHECK-LABEL: {{^}}compare:
; CHECK: v_cmp_
; CHECK-NOT: s_and_b32
; CHECK: s_andn2_b32 exec_lo, exec_lo,
define i32 @compare(i32 %x, i32 %y) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  %next = add i32 %i, 77
  %leave = icmp ugt i32 %next, %y
  br i1 %leave, label %end, label %loop
end:
  ret i32 %next
}
