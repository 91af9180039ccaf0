; One VGPR gives different addresses as an index and as an offset, so the
; immediates do not tell two such accesses apart. With a stride of 8 and %i = 4,
; both accesses below are to the bytes 32 to 35.
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}index_then_offset:
; CHECK: buffer_store_dword
; CHECK: buffer_load_dword
define amdgpu_ps float @index_then_offset(ptr addrspace(8) inreg %buffer, i32 %i, float %x) {
  %slow = fdiv float 3.0, %x
  call void @llvm.amdgcn.struct.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 %i, i32 0, i32 0, i32 0)
  %next = add nuw i32 %i, 28
  %r = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buffer, i32 %next, i32 0, i32 0)
  ret float %r
}

; CHECK-LABEL: {{^}}two_offsets:
; CHECK: buffer_load_dword
; CHECK: buffer_store_dword
define amdgpu_ps float @two_offsets(ptr addrspace(8) inreg %buffer, i32 %i, float %x) {
  %slow = fdiv float 3.0, %x
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 %i, i32 0, i32 0)
  %next = add nuw i32 %i, 4
  %r = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buffer, i32 %next, i32 0, i32 0)
  ret float %r
}
