; Private memory has no place for a global variable.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: error: {{.*}} in function f {{.*}} the global variable 'slot' is in the private address space
@slot = internal addrspace(5) global i32 poison

define void @f() {
  store i32 0, ptr addrspace(5) @slot
  ret void
}
