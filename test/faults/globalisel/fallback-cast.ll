; GlobalISel gives up on the product, and SelectionDAG must then get casts of single pointers.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -global-isel-abort=0 %s -o - | FileCheck %s

; CHECK: src_shared_base
define <2 x ptr> @cast(<2 x ptr addrspace(3)> %local, ptr addrspace(1) %p) {
  %x = load i32, ptr addrspace(1) %p
  %fix = call i32 @llvm.smul.fix.i32(i32 %x, i32 %x, i32 2)
  store i32 %fix, ptr addrspace(1) %p
  %flat = addrspacecast <2 x ptr addrspace(3)> %local to <2 x ptr>
  ret <2 x ptr> %flat
}
