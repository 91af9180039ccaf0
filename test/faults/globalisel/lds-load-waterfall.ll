; In a load into LDS each lane reads its own buffer at its own offset, as in other buffer loads.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}buffer:
; CHECK: buffer_load_dword {{.*}} lds
; CHECK: s_cbranch_execnz
define amdgpu_cs void @buffer(ptr addrspace(8) %buffer, ptr addrspace(3) inreg %to) {
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %to, i32 4, i32 0, i32 0, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: {{^}}offset:
; CHECK: buffer_load_dword {{.*}} lds
; CHECK: s_cbranch_execnz
define amdgpu_cs void @offset(<4 x i32> inreg %buffer, ptr addrspace(3) inreg %to, i32 %index, i32 %offset) {
  call void @llvm.amdgcn.struct.buffer.load.lds(<4 x i32> %buffer, ptr addrspace(3) %to, i32 4, i32 %index, i32 0, i32 %offset, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: {{^}}uniform:
; CHECK-NOT: s_cbranch
; CHECK: s_endpgm
define amdgpu_cs void @uniform(ptr addrspace(8) inreg %buffer, ptr addrspace(3) inreg %to, i32 %offset) {
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %to, i32 4, i32 %offset, i32 0, i32 0, i32 0)
  ret void
}
