; A function whose argument is in s6 does not also hand s[6:7] on as the queue pointer.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs -stop-after=livevars %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs -stop-after=livevars -global-isel %s -o - | FileCheck %s

; CHECK: body:
; CHECK-NOT: $sgpr6_sgpr7
; CHECK: SI_CALL
define i32 @caller(i32 inreg %x) {
  call void @callee()
  ret i32 %x
}

declare void @callee()
