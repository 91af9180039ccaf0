; An atomic whose result is unused leaves its data register alone, even if its
; cache policy has the bit that asks for a result.
; DEFINE: %{llc} = llc -mtriple=amdgcn -amdgpu-atomic-optimizer-strategy=None -verify-machineinstrs %s -o -
; RUN: %{llc} -mcpu=gfx1200 | FileCheck %s
; RUN: %{llc} -mcpu=gfx1200 -global-isel | FileCheck %s
; RUN: %{llc} -mcpu=gfx900 | FileCheck %s

; CHECK: buffer_atomic_or{{.*}} v0, off, s[0:3], {{(0|null)$}}
define amdgpu_ps float @keeps_data(ptr addrspace(8) inreg %buffer, i32 %bits) {
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.or.i32(i32 %bits, ptr addrspace(8) %buffer, i32 0, i32 0, i32 1)
  %r = bitcast i32 %bits to float
  ret float %r
}
