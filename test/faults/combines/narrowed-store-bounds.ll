; An update of an i48 must not write bytes 6 and 7, which another thread may own.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 < %s | FileCheck %s

; CHECK-LABEL: {{^}}six_bytes:
; CHECK-NOT: global_store_dword {{.*}} offset:4
; CHECK: global_store_{{(short|byte).*}} offset:{{4|5}}
; CHECK-NOT: global_store_dword {{.*}} offset:4
define void @six_bytes(ptr addrspace(1) %p) {
  %old = load i48, ptr addrspace(1) %p, align 4
  %new = or i48 %old, 1099511627776
  store i48 %new, ptr addrspace(1) %p, align 4
  ret void
}

; CHECK-LABEL: {{^}}eight_bytes:
; CHECK: global_store_dword {{.*}} offset:4
define void @eight_bytes(ptr addrspace(1) %p) {
  %old = load i64, ptr addrspace(1) %p, align 4
  %new = or i64 %old, 1099511627776
  store i64 %new, ptr addrspace(1) %p, align 4
  ret void
}
