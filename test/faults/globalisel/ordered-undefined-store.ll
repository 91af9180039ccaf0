; Only a plain store of an undefined value may go.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}kept:
; CHECK-COUNT-2: global_store_dword
define void @kept(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  store volatile i32 undef, ptr addrspace(1) %p
  store atomic i32 undef, ptr addrspace(1) %q release, align 4
  ret void
}

; CHECK-LABEL: {{^}}plain:
; CHECK-NOT: global_store
define void @plain(ptr addrspace(1) %p) {
  store i32 undef, ptr addrspace(1) %p
  ret void
}
