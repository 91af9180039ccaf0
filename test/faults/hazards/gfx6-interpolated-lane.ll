; On gfx6, a lane of an interpolated value is not read by the next instruction.
; RUN: llc -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK: v_interp_mov_f32 [[V:v[0-9]+]]
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_readfirstlane_b32 s0, [[V]]
define amdgpu_ps i32 @flat_index(i32 inreg %primitive) {
  %value = call float @llvm.amdgcn.interp.mov(i32 2, i32 1, i32 3, i32 %primitive)
  %bits = bitcast float %value to i32
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %bits)
  ret i32 %r
}
