; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: unused:
; CHECK: s_get_barrier_state s{{[0-9]+}}, 0
define void @unused() {
  %state = call i32 @llvm.amdgcn.s.get.barrier.state(i32 0)
  ret void
}

; CHECK-LABEL: large:
; CHECK: s_get_barrier_state s{{[0-9]+}}, m0
define i32 @large() {
  %state = call i32 @llvm.amdgcn.s.get.barrier.state(i32 65536)
  ret i32 %state
}
