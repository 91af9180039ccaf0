; Three sweeps for dead code run at -O2. With -wavefold=false, upstream's fourth
; follows the peephole optimiser.
; DEFINE: %{passes} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -verify-machineinstrs -debug-pass=Structure %s -o /dev/null
; DEFINE: %{check} = FileCheck %s --implicit-check-not='Remove dead machine instructions'
; RUN: %{passes} 2>&1 | %{check}
; RUN: %{passes} -amdgpu-sdwa-peephole=false 2>&1 | %{check}
; RUN: %{passes} -wavefold=false 2>&1 | %{check} --check-prefixes=CHECK,OFF

; CHECK: Remove dead machine instructions
; CHECK: Peephole Optimizations
; OFF:   Remove dead machine instructions
; CHECK: SI Fold Operands
; CHECK: SI Load Store Optimizer
; CHECK: Remove dead machine instructions
; CHECK: Detect Dead Lanes
; CHECK: Remove dead machine instructions

define void @f() {
  ret void
}
