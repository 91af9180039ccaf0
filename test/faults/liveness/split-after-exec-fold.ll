; A register whose interval is computed anew may have fallen into two values.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O3 -global-isel -global-isel-abort=0 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK: global_atomic_cmpswap_b32
define amdgpu_kernel void @unread_sum() strictfp {
  %x = call float null() strictfp
  %old = atomicrmw fadd ptr addrspace(1) null, float %x syncscope("one-as") monotonic
  %unread = insertelement <2 x float> zeroinitializer, float %old, i64 0
  ret void
}
