; Before gfx9, the trap handler needs the queue pointer, also for a sanitizer's trap.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -passes=amdgpu-attributor %s | llc -mcpu=gfx803 | FileCheck %s

; CHECK: s_trap 2
; CHECK: .value_kind: hidden_queue_ptr
define amdgpu_kernel void @kernel() {
  call void @llvm.ubsantrap(i8 1)
  unreachable
}
