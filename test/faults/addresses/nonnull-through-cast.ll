; A flat pointer that is not null may point to address 0 of LDS.
; RUN: opt -passes=function-attrs -S %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK: define ptr addrspace(3) @cast(
define ptr addrspace(3) @cast(ptr nonnull %p) {
  %r = addrspacecast ptr %p to ptr addrspace(3)
  ret ptr addrspace(3) %r
}

; CHECK: define nonnull ptr @same(
define ptr @same(ptr nonnull %p) {
  ret ptr %p
}
