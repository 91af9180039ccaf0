; Pairs of halves and of bfloats have one type in GlobalISel.
; RUN: %validate %s gfx1200 -global-isel
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -filetype=null %s 2>&1 | FileCheck %s
; CHECK: error: {{.*}} bfloats {{.*}}gfx942 cannot add bfloats in a buffer

define <2 x half> @halves(ptr addrspace(8) %buffer, <2 x half> %x) {
  %r = call <2 x half> @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.v2f16(<2 x half> %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret <2 x half> %r
}

define void @bfloats(ptr addrspace(8) %buffer, <2 x bfloat> %x) {
  %r = call <2 x bfloat> @llvm.amdgcn.struct.ptr.buffer.atomic.fadd.v2bf16(<2 x bfloat> %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0, i32 0)
  ret void
}
