; A function with convergence tokens gets no ballot that lacks one.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}short_loop:
; CHECK-NOT: %fast
; CHECK: s_setpc_b64
define i32 @short_loop(ptr addrspace(1) %p, i32 %count, i32 %x) convergent {
entry:
  %token = call token @llvm.experimental.convergence.entry()
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x) [ "convergencectrl"(token %token) ]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %wide = zext i32 %i to i64
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  %v = load i32, ptr addrspace(1) %at
  %new = or i32 %old, %v
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  ret i32 %new
}

; CHECK-LABEL: {{^}}compare_bytes:
; CHECK: v_cmp_
define i32 @compare_bytes(i8 %a, i8 %b) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  %mask = call i32 @llvm.amdgcn.icmp.i32.i8(i8 %a, i8 %b, i32 32) [ "convergencectrl"(token %token) ]
  ret i32 %mask
}
