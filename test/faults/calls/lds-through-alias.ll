; A function and its kernel reach one LDS variable through aliases.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s --implicit-check-not=s_trap
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -verify-machineinstrs %s -o - | FileCheck %s --implicit-check-not=s_trap

@words = addrspace(3) global [4 x i32] poison
@second = alias i32, getelementptr (i32, ptr addrspace(3) @words, i32 1)
@third = alias i32, getelementptr (i32, ptr addrspace(3) @second, i32 1)

; CHECK-LABEL: {{^}}write:
; CHECK: ds_write_b32
define void @write(i32 %x) noinline {
  store i32 %x, ptr addrspace(3) @third
  ret void
}

; CHECK-LABEL: {{^}}kernel:
; CHECK: ds_read_b32
; CHECK: .amdhsa_group_segment_fixed_size 16
define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %x) {
  call void @write(i32 %x)
  %r = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @second, i32 1)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
