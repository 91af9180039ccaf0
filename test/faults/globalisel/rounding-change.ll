; GlobalISel writes both rounding fields for set.rounding.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}toward_zero:
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 15
define void @toward_zero() {
  call void @llvm.set.rounding(i32 0)
  ret void
}

; CHECK-LABEL: {{^}}variable:
; CHECK: v_readfirstlane_b32 [[FIELDS:s[0-9]+]]
; CHECK: s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), [[FIELDS]]
define void @variable(i32 %mode) {
  call void @llvm.set.rounding(i32 %mode)
  ret void
}
