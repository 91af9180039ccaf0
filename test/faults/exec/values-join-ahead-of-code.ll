; Code behind a divergent loop runs after its lanes are back on, also where the
; scheduler has to reorder two uses of one scalar compare.
; RUN: %validate %s gfx900,gfx1100 -O0
; RUN: %validate %s gfx900,gfx1100

define amdgpu_kernel void @compare_twice(ptr addrspace(1) %out, i32 %u) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %limit = and i32 %id, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %limit
  br i1 %again, label %loop, label %exit
exit:
  %zero = icmp eq i32 %u, 0
  %first = select i1 %zero, i32 100, i32 200
  %five = icmp eq i32 %u, 5
  %second = select i1 %five, i32 300, i32 %first
  %lanes = xor i32 %id, %second
  %sum = add i32 %second, 77
  %third = select i1 %zero, i32 400, i32 %sum
  %r = mul i32 %lanes, %third
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %p
  ret void
}
