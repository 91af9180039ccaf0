; A divergent inreg argument is an error, after which the compiler ends normally.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=ERROR
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -global-isel %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=ERROR

; CHECK: error: {{.*}} in function caller {{.*}} illegal VGPR to SGPR copy
define void @caller(i32 %x) {
  call void @callee(i32 inreg %x)
  ret void
}

declare void @callee(i32 inreg)
