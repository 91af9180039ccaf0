; In PAL's metadata, a function without LDS leaves the shader its size.
; RUN: llc -mtriple=amdgcn--amdpal -mcpu=gfx1100 %s -o - | FileCheck %s

; CHECK: .hardware_stages:
; CHECK: .lds_size: 0x800
; CHECK: .shader_functions:

@tile = addrspace(3) global [512 x i32] poison

define amdgpu_cs void @shader(i32 %i) {
  %p = getelementptr i32, ptr addrspace(3) @tile, i32 %i
  store volatile i32 %i, ptr addrspace(3) %p
  ret void
}

define amdgpu_gfx i32 @twice(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

!amdgpu.pal.metadata.msgpack = !{!0}
!0 = !{!"\81\AEamdpal.version\92\03\00"}
