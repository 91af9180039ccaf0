; A flat constant keeps its 64 bits beside a pointer into LDS.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=infer-address-spaces -S %s | FileCheck %s

; CHECK-LABEL: @marker(
; CHECK: select i1 %c, ptr %flat, ptr inttoptr (i64 -1 to ptr)
define ptr @marker(i1 %c, ptr addrspace(3) %p) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %r = select i1 %c, ptr %flat, ptr inttoptr (i64 -1 to ptr)
  ret ptr %r
}

; CHECK-LABEL: @compare(
; CHECK: icmp eq ptr %flat, inttoptr (i64 16 to ptr)
define i1 @compare(ptr addrspace(3) %p) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %r = icmp eq ptr %flat, inttoptr (i64 16 to ptr)
  ret i1 %r
}

; CHECK-LABEL: @global(
; CHECK: icmp eq ptr addrspace(1) %p,
define i1 @global(ptr addrspace(1) %p) {
  %flat = addrspacecast ptr addrspace(1) %p to ptr
  %r = icmp eq ptr %flat, inttoptr (i64 16 to ptr)
  ret i1 %r
}
