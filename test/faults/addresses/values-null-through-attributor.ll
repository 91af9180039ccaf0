; The flat null pointer is -1 in LDS and in private memory, and the Attributor keeps that cast.
; RUN: %validate %s gfx900 --optimize=openmp-opt
; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=attributor -S < %s | FileCheck %s

; CHECK-LABEL: @has_tile(
; CHECK: icmp ne {{.*}} addrspacecast (ptr null to ptr addrspace(3))
define i1 @has_tile(i32 %address) {
  %tile = inttoptr i32 %address to ptr addrspace(3)
  %r = icmp ne ptr addrspace(3) %tile, addrspacecast (ptr null to ptr addrspace(3))
  ret i1 %r
}

!llvm.module.flags = !{!0, !1}
!0 = !{i32 7, !"openmp", i32 51}
!1 = !{i32 7, !"openmp-device", i32 51}
