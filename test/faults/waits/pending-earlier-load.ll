; A scalar load that an earlier iteration started completes before a store to its address.
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs %s -o -
; RUN: %{llc} -mcpu=gfx90a | FileCheck %s -DWAIT='lgkmcnt(0)'
; RUN: %{llc} -mcpu=gfx1200 | FileCheck %s -DWAIT='kmcnt 0x0'

; With %k = 2 and %n = 1, the first of two iterations loads what %last points to.
; CHECK-LABEL: {{^}}earlier:
; CHECK: ; %end
; CHECK: [[WAIT]]
; CHECK: global_store
; CHECK: ; use
define amdgpu_kernel void @earlier(ptr addrspace(1) %p, i32 %n, i32 %k) {
entry:
  br label %head
head:
  %i = phi i32 [ %k, %entry ], [ %next, %latch ]
  %at = phi ptr addrspace(1) [ %p, %entry ], [ %on, %latch ]
  %x = phi i32 [ 0, %entry ], [ %y, %latch ]
  %wanted = icmp ugt i32 %i, %n
  br i1 %wanted, label %body, label %latch
body:
  %v = load i32, ptr addrspace(1) %at
  br label %latch
latch:
  %y = phi i32 [ %x, %head ], [ %v, %body ]
  %on = getelementptr inbounds i32, ptr addrspace(1) %at, i32 %i
  %next = lshr i32 %i, 1
  %done = icmp eq i32 %next, 0
  br i1 %done, label %end, label %head
end:
  %last = getelementptr inbounds i32, ptr addrspace(1) %at, i64 -2
  store i32 0, ptr addrspace(1) %last
  call void asm sideeffect "; use", "s"(i32 %y)
  ret void
}

; CHECK-LABEL: {{^}}other_array:
; CHECK: ; %end
; CHECK-NOT: [[WAIT]]
; CHECK: global_store
; CHECK: ; use
define amdgpu_kernel void @other_array(ptr addrspace(1) %p, ptr addrspace(1) noalias %out, i32 %n, i32 %k) {
entry:
  br label %head
head:
  %i = phi i32 [ %k, %entry ], [ %next, %latch ]
  %at = phi ptr addrspace(1) [ %p, %entry ], [ %on, %latch ]
  %x = phi i32 [ 0, %entry ], [ %y, %latch ]
  %wanted = icmp ugt i32 %i, %n
  br i1 %wanted, label %body, label %latch
body:
  %v = load i32, ptr addrspace(1) %at
  br label %latch
latch:
  %y = phi i32 [ %x, %head ], [ %v, %body ]
  %on = getelementptr inbounds i32, ptr addrspace(1) %at, i32 %i
  %next = lshr i32 %i, 1
  %done = icmp eq i32 %next, 0
  br i1 %done, label %end, label %head
end:
  store i32 0, ptr addrspace(1) %out
  call void asm sideeffect "; use", "s"(i32 %y)
  ret void
}
