; RUN: split-file %s %t
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs
; RUN: %{llc} < %t/either.ll | FileCheck %s
; RUN: %{llc} -global-isel < %t/either.ll | FileCheck %s
; RUN: not %{llc} -filetype=null < %t/errors.ll 2>&1 | FileCheck %s --check-prefix=ERROR

; CHECK: ; takes v{{[0-9]+}} and v{{[0-9]+}}
; ERROR: error: inline assembly cannot have an operand in memory: '*m'
; ERROR: error: {{.*}} guard {{.*}}the target has no guard for the stack

;--- either.ll
define void @either(i32 %x) {
  call void asm sideeffect "; takes $0 and $1", "imr,mv,~{memory}"(i32 %x, i32 %x)
  ret void
}
;--- errors.ll
define void @only_memory(ptr %p) {
  call void asm sideeffect "; $0", "*m"(ptr elementtype(i32) %p)
  ret void
}

define ptr @guard() {
  %r = call ptr @llvm.stackguard()
  ret ptr %r
}
