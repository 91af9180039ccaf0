; No kernel gives these functions their LDS, so they must trap.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s 2>/dev/null | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs -O0 < %s -filetype=null

@shared = addrspace(3) global i32 poison

; CHECK-LABEL: address:
; CHECK-NOT: s_setpc
; CHECK: s_trap 2
; CHECK: s_setpc
define ptr addrspace(3) @address() {
  ret ptr addrspace(3) @shared
}

; CHECK-LABEL: read:
; CHECK-NOT: s_setpc
; CHECK: s_trap 2
; CHECK: s_setpc
define i32 @read(i32 %x) {
  %v = load i32, ptr addrspace(3) @shared
  %r = add i32 %v, %x
  ret i32 %r
}
