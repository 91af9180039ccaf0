; Only a private sret pointer is known to have its high bits clear.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s

; CHECK-LABEL: {{^}}flat:
; CHECK: v_lshrrev_b32_e32 v{{[0-9]+}}, 24, v0
define void @flat(ptr sret(i32) %p) {
  %address = ptrtoint ptr %p to i32
  %top = lshr i32 %address, 24
  store i32 %top, ptr %p
  ret void
}

; CHECK-LABEL: {{^}}private:
; CHECK-NOT: v_lshrrev
; CHECK: v_mov_b32_e32 v{{[0-9]+}}, 0
define void @private(ptr addrspace(5) sret(i32) %p) {
  %address = ptrtoint ptr addrspace(5) %p to i32
  %top = lshr i32 %address, 24
  store i32 %top, ptr addrspace(5) %p
  ret void
}
