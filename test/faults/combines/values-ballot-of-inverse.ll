; "Some lane has a false condition" is not "no lane has a true one".
; RUN: %validate %s gfx900
; RUN: %validate %s gfx900 -O0
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

define amdgpu_kernel void @some_lane_is_false(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %far = icmp ugt i32 %id, 1
  %other = icmp ne i32 %id, 7
  %both = and i1 %far, %other
  %wide = sext i1 %both to i64
  %near = icmp eq i64 %wide, 0
  %votes = call i64 @llvm.amdgcn.ballot.i64(i1 %near)
  %any = icmp ne i64 %votes, 0
  br i1 %any, label %some, label %none
some:
  store volatile i32 1, ptr addrspace(1) %slot
  ret void
none:
  store i32 2, ptr addrspace(1) %slot
  ret void
}

define amdgpu_kernel void @all_lanes_are_true(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %far = icmp ugt i32 %id, 1
  %other = icmp ne i32 %id, 7
  %both = and i1 %far, %other
  %wide = zext i1 %both to i32
  %votes = call i64 @llvm.amdgcn.icmp.i64.i32(i32 %wide, i32 0, i32 32)
  %all = icmp eq i64 %votes, 0
  br i1 %all, label %every, label %fewer
every:
  store volatile i32 1, ptr addrspace(1) %slot
  ret void
fewer:
  store i32 2, ptr addrspace(1) %slot
  ret void
}

; The mask of the condition itself still needs no second compare.
; CHECK-LABEL: {{^}}some_lane_is_true:
; CHECK-NOT: v_cndmask
; CHECK: s_cbranch_vcc
define amdgpu_kernel void @some_lane_is_true(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %far = icmp ugt i32 %id, 1
  %other = icmp ne i32 %id, 7
  %both = and i1 %far, %other
  %votes = call i64 @llvm.amdgcn.ballot.i64(i1 %both)
  %any = icmp ne i64 %votes, 0
  br i1 %any, label %some, label %none
some:
  store volatile i32 1, ptr addrspace(1) %slot
  ret void
none:
  store i32 2, ptr addrspace(1) %slot
  ret void
}
