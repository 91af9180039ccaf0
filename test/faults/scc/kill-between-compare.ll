; A kill overwrites SCC. A branch behind it must not rely on a compare ahead of it.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK: s_andn2_b64 exec, exec,
; CHECK: s_cmp_
; CHECK: s_cbranch_scc
define amdgpu_ps void @branch(float %x, i32 inreg %n, ptr addrspace(1) %p) {
  %keep = fcmp ogt float %x, 0.0
  %zero = icmp eq i32 %n, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  br i1 %zero, label %then, label %end
then:
  store volatile i32 1, ptr addrspace(1) %p
  br label %end
end:
  store volatile i32 2, ptr addrspace(1) %p
  ret void
}
