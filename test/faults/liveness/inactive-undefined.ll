; set.inactive of a constant with an undefined second operand is a move, which reads exec.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL: word:
; CHECK: v_mov_b32_e32 v{{[0-9]+}}, 37
define amdgpu_cs void @word(ptr addrspace(3) %p) {
  %x = call i32 @llvm.amdgcn.set.inactive.i32(i32 37, i32 undef)
  %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %x)
  store i32 %w, ptr addrspace(3) %p
  ret void
}

; CHECK-LABEL: pair:
; CHECK: v_mov_b32_e32 v{{[0-9]+}}, 41
define amdgpu_cs void @pair(ptr addrspace(3) %p) {
  %x = call i64 @llvm.amdgcn.set.inactive.i64(i64 41, i64 undef)
  %w = call i64 @llvm.amdgcn.strict.wwm.i64(i64 %x)
  store i64 %w, ptr addrspace(3) %p
  ret void
}
