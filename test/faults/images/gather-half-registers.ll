; On gfx810 and gfx9, a gather of four halves needs four registers, as in
; SelectionDAG. Later GPUs need two.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s -check-prefix=FOUR
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx900 -global-isel < %s | FileCheck %s -check-prefix=FOUR
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx810 -global-isel < %s | FileCheck %s -check-prefix=FOUR
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1030 -global-isel < %s | FileCheck %s -check-prefix=TWO

; FOUR: image_gather4_lz {{v\[0:3\]|v\[1:4\]|v\[2:5\]|v\[4:7\]}},
; TWO: image_gather4_lz v[0:1],
define <4 x half> @gather(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x, float %y) {
  %r = call <4 x half> @llvm.amdgcn.image.gather4.lz.2d.v4f16.f32(i32 1, float %x, float %y, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret <4 x half> %r
}
