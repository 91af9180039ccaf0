; Four words of LDS are one access if their index is a multiple of four.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -wavefold-disable=align-lds %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF --implicit-check-not=ds_load_b128

@tile = addrspace(3) global [4096 x i32] poison, align 4

; CHECK-LABEL: {{^}}fours:
; CHECK: ds_load_b128
; OFF: ds_load_2addr_b32
define amdgpu_kernel void @fours(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = mul i32 %id, 12
  %p = getelementptr i32, ptr addrspace(3) @tile, i32 %index
  %x = load <4 x i32>, ptr addrspace(3) %p, align 4
  store <4 x i32> %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}threes:
; CHECK-COUNT-2: ds_load_2addr_b32
define amdgpu_kernel void @threes(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = mul i32 %id, 3
  %p = getelementptr i32, ptr addrspace(3) @tile, i32 %index
  %x = load <4 x i32>, ptr addrspace(3) %p, align 4
  store <4 x i32> %x, ptr addrspace(1) %out
  ret void
}
