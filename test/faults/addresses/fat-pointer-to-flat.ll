; A buffer pointer has no flat form. That is an error only if the cast is used.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O0 %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=error

define void @unused(ptr addrspace(7) %p) {
  %flat = addrspacecast ptr addrspace(7) %p to ptr
  ret void
}

; CHECK: error: in function used: unsupported cast of a buffer pointer to address space 0
define ptr @used(ptr addrspace(7) %p) {
  %flat = addrspacecast ptr addrspace(7) %p to ptr
  ret ptr %flat
}
