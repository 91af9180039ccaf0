; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -verify-machineinstrs < %s | FileCheck %s

; CHECK: v_smfmac_i32_16x16x64_i8
define void @only_a_phi_uses_it(i1 %skips) {
entry:
  br label %head
head:
  %sum = phi <4 x i32> [ zeroinitializer, %entry ], [ %next, %latch ]
  br i1 %skips, label %latch, label %work
work:
  %product = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32> zeroinitializer, <4 x i32> zeroinitializer, <4 x i32> %sum, i32 0, i32 0, i32 0)
  br label %latch
latch:
  %next = phi <4 x i32> [ %sum, %head ], [ %product, %work ]
  br label %head
}
