; GlobalISel reads both rounding fields for get.rounding.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK: s_getreg_b32 s{{[0-9]+}}, hwreg(HW_REG_MODE, 0, 4)
define i32 @rounding() {
  %r = call i32 @llvm.get.rounding()
  ret i32 %r
}
