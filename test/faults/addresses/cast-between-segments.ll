; A cast from LDS to global memory, in a branch that is not taken, must compile.
; RUN: llc -mcpu=gfx1100 %s -o - | FileCheck %s
; RUN: llc -mcpu=gfx1100 -global-isel %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: put:
; CHECK: ds_store_b32
define void @put(ptr addrspace(3) %p, i1 %is_local) {
  br i1 %is_local, label %local, label %global
local:
  store volatile i32 1, ptr addrspace(3) %p
  ret void
global:
  %q = addrspacecast ptr addrspace(3) %p to ptr addrspace(1)
  store volatile i32 2, ptr addrspace(1) %q
  ret void
}
