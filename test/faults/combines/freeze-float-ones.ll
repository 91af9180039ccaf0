; A frozen vector of floats whose known bits are all ones compiles.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}half_known:
; CHECK: v_mov_b32_e32 v1, -1
define <2 x float> @half_known() {
  %pair = freeze <2 x float> <float poison, float 0xFFFFFFFFE0000000>
  ret <2 x float> %pair
}
