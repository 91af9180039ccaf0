; A shader with 220 VGPRs and 180 AGPRs gets 400 registers, in 50 blocks.
; RUN: llc -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx90a %s -o - | FileCheck %s

; CHECK: TotalNumVgprs: 400
; CHECK: VGPRBlocks: 49
define amdgpu_cs void @shader() "amdgpu-flat-work-group-size"="1,128" {
  call void asm sideeffect "", "~{v219},~{a179}"()
  ret void
}
