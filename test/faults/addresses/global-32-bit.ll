; The address is the low half of a sum with the program counter.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

@own = internal addrspace(6) constant i32 1
@other = external addrspace(6) constant i32

; CHECK-LABEL: near:
; CHECK: s_add_u32 [[LOW:s[0-9]+]], {{.*}} own@rel32@lo
; CHECK: v_mov_b32_e32 v0, [[LOW]]
define ptr addrspace(6) @near() {
  ret ptr addrspace(6) @own
}

; CHECK-LABEL: far:
; CHECK: other@gotpcrel32@lo
; CHECK: s_load_dword
define ptr addrspace(6) @far() {
  ret ptr addrspace(6) @other
}
