; The only wave of a workgroup is the first at its barrier, which then does not write SCC.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -verify-machineinstrs -global-isel %s -o - | FileCheck %s
; CHECK: s_cmp_eq_u32 0, 0
; CHECK-NOT: s_cmp
; CHECK: s_barrier_signal_isfirst
define amdgpu_cs i32 @first(i32 inreg %a, i32 inreg %b) {
  %first = call i1 @llvm.amdgcn.s.barrier.signal.isfirst(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  %r = select i1 %first, i32 %a, i32 %b
  ret i32 %r
}
