; Before gfx12, no scalar load takes three words, even where one lane makes every address uniform.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: point:
; CHECK-NOT: s_load_{{dwordx3|b96}}
; CHECK: ; return to shader part epilog
define amdgpu_cs <3 x float> @point(ptr addrspace(4) %points, i64 %i) "amdgpu-flat-work-group-size"="1,1" {
  %p = getelementptr [3 x float], ptr addrspace(4) %points, i64 %i
  %v = load <3 x float>, ptr addrspace(4) %p, align 4
  ret <3 x float> %v
}
