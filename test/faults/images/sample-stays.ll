; A sample without a level of detail needs its whole quad, so it stays ahead of a divergent branch.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}derivatives:
; CHECK: image_sample
; CHECK: s_cbranch_execz
define amdgpu_ps float @derivatives(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x, i1 %c) {
entry:
  %v = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %x, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  br i1 %c, label %use, label %end
use:
  %w = fadd float %v, 1.0
  br label %end
end:
  %r = phi float [ %w, %use ], [ 0.0, %entry ]
  ret float %r
}

; CHECK-LABEL: {{^}}level_zero:
; CHECK: s_cbranch_execz
; CHECK: image_sample_lz
define amdgpu_ps float @level_zero(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x, i1 %c) {
entry:
  %v = call float @llvm.amdgcn.image.sample.lz.1d.f32.f32(i32 1, float %x, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  br i1 %c, label %use, label %end
use:
  %w = fadd float %v, 1.0
  br label %end
end:
  %r = phi float [ %w, %use ], [ 0.0, %entry ]
  ret float %r
}
