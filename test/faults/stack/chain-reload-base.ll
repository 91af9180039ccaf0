; A chain function has no stack pointer, so it reloads a whole-wave VGPR from where it stored it: address zero.
; RUN: llc -mtriple=amdgcn--amdpal -mcpu=gfx1100 %s -o - | FileCheck %s

; CHECK: scratch_store_b32 off, [[SAVED:v[0-9]+]], off
; CHECK: scratch_load_b32 [[SAVED]], off, off
define amdgpu_cs_chain void @next(<3 x i32> inreg %s, ptr inreg %callee, i32 inreg %exec, i32 %a) {
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %a, i32 3)
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7}"()
  %sum = add i32 %all, 5
  %result = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %sum)
  call void(ptr, i32, <3 x i32>, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %callee, i32 %exec, <3 x i32> inreg %s, i32 %result, i32 0)
  unreachable
}
