; A chain function's frame starts at 0 and it has no frame pointer, even with a
; late alloca or if one is asked for.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: late:
; CHECK: s_mov_b32 s32,
; CHECK: scratch_store_b32 off, v8, s
define amdgpu_cs_chain void @late(i32 %x) {
  br label %next
next:
  %p = alloca [4 x i32], addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %p
  ret void
}

; CHECK-LABEL: asked:
; CHECK: scratch_store_b32 off, v8, off
define amdgpu_cs_chain void @asked(i32 %x) "frame-pointer"="all" {
  %p = alloca [4 x i32], addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %p
  ret void
}
