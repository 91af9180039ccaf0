; LDS that was laid out at link time keeps its place.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-lower-module-lds %s | llc -mcpu=gfx900 | FileCheck %s

; CHECK-LABEL: {{^}}one:
; CHECK: .amdhsa_group_segment_fixed_size 16

@m = addrspace(3) global i32 poison
@a = addrspace(3) global i32 poison
@b = addrspace(3) global i32 poison
@c = addrspace(3) global i32 poison

define void @use() noinline {
  store volatile i32 0, ptr addrspace(3) @m
  ret void
}

define amdgpu_kernel void @one() {
  call void @use()
  store i32 1, ptr addrspace(3) @a
  store i32 2, ptr addrspace(3) @b
  store i32 3, ptr addrspace(3) @c
  ret void
}

define amdgpu_kernel void @two() {
  call void @use()
  ret void
}
