; No sweep for dead code lies between the first SIFoldOperands and the load/store
; optimiser, and one follows the SDWA block, whether or not SDWA is on.
; DEFINE: %{passes} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -verify-machineinstrs -debug-pass=Structure %s -o /dev/null
; DEFINE: %{check} = FileCheck %s --implicit-check-not='SI Peephole SDWA'
; RUN: %{passes} 2>&1 | %{check} --check-prefixes=CHECK,SDWA
; RUN: %{passes} -amdgpu-sdwa-peephole=false 2>&1 | %{check}

; CHECK:     SI Fold Operands
; CHECK-NOT: Remove dead machine instructions
; CHECK:     SI Load Store Optimizer
; SDWA-NOT:  Remove dead machine instructions
; SDWA:      SI Peephole SDWA
; SDWA-NOT:  Remove dead machine instructions
; SDWA:      SI Fold Operands
; CHECK-NOT: SI Shrink Instructions
; CHECK:     Remove dead machine instructions
; CHECK-NOT: Remove dead machine instructions
; CHECK:     SI Shrink Instructions

define void @f() {
  ret void
}
