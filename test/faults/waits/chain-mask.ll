; A chain call sets exec only when its mask has been loaded, and when no export
; still needs the old one.
; RUN: llc -mtriple=amdgcn--amdpal -mcpu=gfx1030 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}loaded_mask:
; CHECK: s_load_dword [[MASK:s[0-9]+]]
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_mov_b32 exec_lo, [[MASK]]
define amdgpu_cs_chain void @loaded_mask(ptr addrspace(4) inreg %table, ptr inreg %next, i32 inreg %s, i32 %v) {
  %mask = load i32, ptr addrspace(4) %table
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 %mask, i32 inreg %s, i32 %v, i32 0)
  unreachable
}

; CHECK-LABEL: {{^}}after_export:
; CHECK: exp pos0
; CHECK: s_waitcnt expcnt(0)
; CHECK: s_mov_b32 exec_lo, 15
define amdgpu_cs_chain void @after_export(ptr inreg %next, i32 inreg %s, i32 %v) {
  call void @llvm.amdgcn.exp.i32(i32 12, i32 15, i32 %v, i32 %v, i32 %v, i32 %v, i1 true, i1 false)
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 15, i32 inreg %s, i32 %v, i32 0)
  unreachable
}
