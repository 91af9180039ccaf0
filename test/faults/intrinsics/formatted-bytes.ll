; A formatted access of a byte goes through the format, as one of a word does.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs -global-isel %s -o - | FileCheck %s

; CHECK: buffer_load_format_x v
define amdgpu_kernel void @load(<4 x i32> %buffer, ptr addrspace(1) %out) {
  %r = call i8 @llvm.amdgcn.struct.buffer.load.format.i8(<4 x i32> %buffer, i32 0, i32 0, i32 0, i32 0)
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK: buffer_store_format_x v
define amdgpu_kernel void @store(<4 x i32> %buffer, i8 %x) {
  call void @llvm.amdgcn.struct.buffer.store.format.i8(i8 %x, <4 x i32> %buffer, i32 0, i32 0, i32 0, i32 0)
  ret void
}
