; A load into LDS writes a word for each lane, and reads memory that a store may have written.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx942 -global-isel < %s | FileCheck %s

@lds = internal addrspace(3) global [256 x i32] poison

; CHECK-LABEL: {{^}}word_of_lane_16:
; CHECK: global_load_lds_dword
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_read_b32
define amdgpu_kernel void @word_of_lane_16(ptr addrspace(1) %from, ptr addrspace(1) %out) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) @lds, i32 4, i32 0, i32 0)
  %word = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @lds, i32 16)
  store i32 %word, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}word_from_buffer:
; CHECK: buffer_load_dword {{.*}} lds
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_read_b32
define amdgpu_kernel void @word_from_buffer(ptr addrspace(8) %from, ptr addrspace(1) %out) {
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %from, ptr addrspace(3) @lds, i32 4, i32 0, i32 0, i32 0, i32 0)
  %word = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @lds, i32 16)
  store i32 %word, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}stored_source:
; CHECK: global_store_dword
; CHECK: global_load_lds_dword
define void @stored_source(ptr addrspace(1) %from, ptr addrspace(1) %in, ptr addrspace(3) inreg %to) {
  %word = load i32, ptr addrspace(1) %in
  store i32 %word, ptr addrspace(1) %from
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: {{^}}stored_buffer:
; CHECK: buffer_store_dword
; CHECK: buffer_load_dword {{.*}} lds
define void @stored_buffer(ptr addrspace(8) inreg %from, ptr addrspace(1) %in, ptr addrspace(3) inreg %to) {
  %word = load i32, ptr addrspace(1) %in
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %word, ptr addrspace(8) %from, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 0, i32 0, i32 0)
  ret void
}
