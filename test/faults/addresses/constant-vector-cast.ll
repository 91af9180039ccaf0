; The cast of a constant vector of pointers to another address space compiles.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: nulls:
; CHECK-DAG: v_mov_b32_e32 v0, -1
; CHECK-DAG: v_mov_b32_e32 v2, -1
define <3 x ptr addrspace(3)> @nulls() {
  ret <3 x ptr addrspace(3)> addrspacecast (<3 x ptr> zeroinitializer to <3 x ptr addrspace(3)>)
}
