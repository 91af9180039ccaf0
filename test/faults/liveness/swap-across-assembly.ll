; Three moves are no swap if inline assembly changes the temporary.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}changed:
; CHECK-NOT: v_swap_b32
; CHECK: v_not_b32 v5, v5
; CHECK: v_mov_b32_e32 v1, v5
define <2 x i32> @changed(i32 %x, i32 %y) {
  %t = call i32 asm sideeffect "v_not_b32 $0, $0", "={v5},0"(i32 %x)
  %a = insertelement <2 x i32> poison, i32 %y, i32 0
  %b = insertelement <2 x i32> %a, i32 %t, i32 1
  ret <2 x i32> %b
}
