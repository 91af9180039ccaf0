; A volatile store happens even if its value is undefined. A plain one may go.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}doorbell:
; CHECK: global_store_short
; CHECK-NOT: global_store
define void @doorbell(ptr addrspace(1) %bell, ptr addrspace(1) %spare) {
  store volatile i16 poison, ptr addrspace(1) %bell
  store i32 poison, ptr addrspace(1) %spare
  ret void
}
