; On gfx9, a scratch access with an SGPR and a negative immediate faults.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx942 %s -o - | FileCheck %s --check-prefix=GFX9
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefix=GFX11
; GFX9: scratch_store_dword
; GFX9-NOT: offset:-
; GFX11: scratch_store_b32 v0, v1, s0 offset:-16
define amdgpu_cs void @below(i32 %v, i32 inreg %s) {
  %index = and i32 %v, 1020
  %start = and i32 %s, 1020
  %base = inttoptr i32 %start to ptr addrspace(5)
  %p = getelementptr i8, ptr addrspace(5) %base, i32 %index
  %q = getelementptr i8, ptr addrspace(5) %p, i32 -16
  store volatile i32 1, ptr addrspace(5) %q
  ret void
}
