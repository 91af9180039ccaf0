; A copy from a 32-bit constant address uses scalar loads only if the address is
; uniform and aligned.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}divergent:
; CHECK-NOT: v_readfirstlane
; CHECK: global_load_dwordx4
define void @divergent(ptr addrspace(1) %to, ptr addrspace(6) %from) {
  call void @llvm.memcpy.p1.p6.i32(ptr addrspace(1) align 4 %to, ptr addrspace(6) align 4 %from, i32 16, i1 false)
  ret void
}

; CHECK-LABEL: {{^}}unaligned:
; CHECK: global_load_
define void @unaligned(ptr addrspace(1) %to, ptr addrspace(6) inreg %from) {
  call void @llvm.memmove.p1.p6.i32(ptr addrspace(1) %to, ptr addrspace(6) %from, i32 7, i1 false)
  ret void
}

; CHECK-LABEL: {{^}}uniform:
; CHECK: s_load_dwordx4
define void @uniform(ptr addrspace(1) %to, ptr addrspace(6) inreg %from) {
  call void @llvm.memcpy.p1.p6.i32(ptr addrspace(1) align 4 %to, ptr addrspace(6) align 4 %from, i32 16, i1 false)
  ret void
}
