; The caller may use the result as a factor of a WMMA at once, so a vector instruction must come between.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s

; CHECK: v_wmma
; CHECK: v_nop
; CHECK: s_setpc_b64
define <16 x half> @product(<16 x half> %c, <16 x half> %a, <16 x half> %b) {
  %d = call <16 x half> @llvm.amdgcn.wmma.f16.16x16x16.f16(<16 x half> %a, <16 x half> %b, <16 x half> %c, i1 false)
  ret <16 x half> %d
}
