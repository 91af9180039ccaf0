; A buffer access with a divergent descriptor uses all of that descriptor, with
; its size and format, and not only its address.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}load:
; CHECK-COUNT-4: v_readfirstlane_b32
; CHECK: buffer_load_dword v{{[0-9]+}}, off, s[{{[0-9:]+}}], 0 offset:16
define float @load(<4 x i32> %buffer) {
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 16, i32 0, i32 0)
  ret float %r
}

; CHECK-LABEL: {{^}}store:
; CHECK-COUNT-4: v_readfirstlane_b32
; CHECK: buffer_store_dword v{{[0-9]+}}, off, s[{{[0-9:]+}}], 0 offset:16
define void @store(ptr addrspace(8) %buffer, float %x) {
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %x, ptr addrspace(8) %buffer, i32 16, i32 0, i32 0)
  ret void
}
