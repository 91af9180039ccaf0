; Lanes that leave a loop by different edges get different constants, so their
; sum is not a multiple of the first lane's.
; RUN: %validate %s gfx900

define amdgpu_kernel void @two_exits(ptr addrspace(1) %out, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %last = and i32 %n, 7
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %done = icmp ugt i32 %i, %last
  br i1 %done, label %exit, label %latch
latch:
  %next = add i32 %i, 1
  %found = icmp eq i32 %i, %id
  br i1 %found, label %exit, label %head
exit:
  %how = phi i32 [ 1, %head ], [ 1000, %latch ]
  %old = atomicrmw add ptr addrspace(1) %out, i32 %how syncscope("agent") monotonic
  ret void
}
