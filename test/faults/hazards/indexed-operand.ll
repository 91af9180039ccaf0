; A move with an index may read any register of its tuple, not only the first, which it names.
; RUN: split-file %s %t
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %t/matrix.ll -o - | FileCheck %s --check-prefix=MATRIX
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %t/trans.ll -o - | FileCheck %s --check-prefix=TRANS

; MATRIX: v_mfma_f32_32x32x2_f32 v[16:31]
; MATRIX: s_nop
; MATRIX: s_set_gpr_idx_off

; TRANS: v_exp_f32_e32 v5,
; TRANS: s_waitcnt_depctr 0xfff
; TRANS: v_movrels_b32

;--- matrix.ll
define amdgpu_kernel void @idx(ptr addrspace(1) %p, float %a, i32 %i, <16 x float> %lo) "amdgpu-no-agpr" "amdgpu-flat-work-group-size"="1,1024" {
  %m = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %a, float %a, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %v = shufflevector <16 x float> %lo, <16 x float> %m, <32 x i32> <i32 0,i32 1,i32 2,i32 3,i32 4,i32 5,i32 6,i32 7,i32 8,i32 9,i32 10,i32 11,i32 12,i32 13,i32 14,i32 15,i32 16,i32 17,i32 18,i32 19,i32 20,i32 21,i32 22,i32 23,i32 24,i32 25,i32 26,i32 27,i32 28,i32 29,i32 30,i32 31>
  %e = extractelement <32 x float> %v, i32 %i
  store float %e, ptr addrspace(1) %p
  ret void
}

;--- trans.ll
define float @t(<16 x float> %v, i32 inreg %i, float %x) {
  %e = call float @llvm.amdgcn.exp2.f32(float %x)
  %w = insertelement <16 x float> %v, float %e, i32 5
  %r = extractelement <16 x float> %w, i32 %i
  ret float %r
}
