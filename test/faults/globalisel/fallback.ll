; RUN: split-file %s %t
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -global-isel -verify-machineinstrs
; RUN: %{llc} -mcpu=gfx900 -global-isel-abort=2 < %t/stack.ll 2>&1 | FileCheck %t/stack.ll
; RUN: not %{llc} -mcpu=gfx906 < %t/matrix.ll 2>&1 | FileCheck %t/matrix.ll
; RUN: timeout 60 %{llc} -mcpu=gfx900 -O0 -global-isel-abort=2 -start-before=irtranslator \
; RUN:   < %t/circles.ll 2>&1 | FileCheck %t/circles.ll

;--- stack.ll
; CHECK: used fallback path
; CHECK: s_endpgm
define amdgpu_kernel void @stack(i256 %x, i256 %y) {
  %slot = alloca i32, addrspace(5)
  %below = icmp ult i256 %x, %y
  %n = zext i1 %below to i32
  store volatile i32 %n, ptr addrspace(5) %slot
  ret void
}

;--- matrix.ll
; CHECK: no instruction of gfx906 matches llvm.amdgcn.smfmac
define <4 x float> @matrix(<4 x half> %a, <8 x half> %b, <4 x float> %c, i32 %i) {
  %r = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.f16(<4 x half> %a, <8 x half> %b, <4 x float> %c, i32 %i, i32 0, i32 0)
  ret <4 x float> %r
}

;--- circles.ll
; The passes on IR would split these.
; CHECK: used fallback path
; CHECK: s_setpc_b64
define void @circles(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %v = load i1022, ptr addrspace(1) %p, align 16
  store i1022 %v, ptr addrspace(1) %q, align 16
  ret void
}
