; A fixed-point product saturates if, and only if, it is too large.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; 2^16 * 2^16 does not fit into 32 integer bits.
; CHECK-LABEL: too_large:
; CHECK: v_mov_b32_e32 v0, -1
define i128 @too_large() {
  %r = call i128 @llvm.umul.fix.sat.i128(i128 5192296858534827628530496329220096, i128 5192296858534827628530496329220096, i32 96)
  ret i128 %r
}

; 1 * 0.5 fits.
; CHECK-LABEL: fits:
; CHECK: v_mov_b32_e32 v0, 0
define i128 @fits() {
  %r = call i128 @llvm.umul.fix.sat.i128(i128 79228162514264337593543950336, i128 39614081257132168796771975168, i32 96)
  ret i128 %r
}
