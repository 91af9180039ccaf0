; The mask takes 15 off the offset, so the load reads what the second store wrote.
; RUN: %validate %s gfx942 -O3
; RUN: %validate %s gfx942 -O3 --optimize

define i32 @rounded_up(ptr addrspace(1) noalias align 16 %p, i32 %x) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr [64 x i8], ptr addrspace(1) %p, i32 %id
  %beyond = getelementptr i8, ptr addrspace(1) %own, i64 15
  %aligned = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %beyond, i64 -16)
  %same = getelementptr i8, ptr addrspace(1) %aligned, i64 4
  %second = getelementptr i8, ptr addrspace(1) %own, i64 4
  store i32 1, ptr addrspace(1) %same
  store i32 %x, ptr addrspace(1) %second
  %r = load i32, ptr addrspace(1) %same
  ret i32 %r
}
