; llvm.experimental.vector.compress compiles, and packs the chosen elements.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}positives:
; CHECK: v_cndmask_b32
; CHECK: ScratchSize: 0
define <4 x float> @positives(<4 x float> %all, <4 x float> %rest) {
  %keep = fcmp ogt <4 x float> %all, zeroinitializer
  %packed = call <4 x float> @llvm.experimental.vector.compress.v4f32(<4 x float> %all, <4 x i1> %keep, <4 x float> %rest)
  ret <4 x float> %packed
}
