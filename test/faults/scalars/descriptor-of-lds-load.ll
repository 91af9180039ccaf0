; A load into LDS loops over the values of a divergent descriptor.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-COUNT-4: v_readfirstlane_b32
; CHECK: buffer_load_dword off, s[{{[0-9:]+}}], 0 lds
; CHECK: s_cbranch_execnz
define void @load(ptr addrspace(8) %buffer, ptr addrspace(3) inreg %to) {
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %to, i32 4, i32 0, i32 0, i32 0, i32 0)
  ret void
}
