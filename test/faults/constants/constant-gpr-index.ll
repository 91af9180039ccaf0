; An index that turns out to be a constant after selection must reach
; s_set_gpr_idx_on as that constant.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL: write:
; CHECK: s_set_gpr_idx_on 5, gpr_idx(DST)
define amdgpu_kernel void @write(ptr addrspace(1) %p) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <32 x float>, ptr addrspace(1) %p, i32 %t
  %v = load volatile <32 x float>, ptr addrspace(1) %q
  %i = call i32 @llvm.amdgcn.readfirstlane(i32 5)
  %w = insertelement <32 x float> %v, float 1.0, i32 %i
  store volatile <32 x float> %w, ptr addrspace(1) %q
  ret void
}

; CHECK-LABEL: read:
; CHECK: s_set_gpr_idx_on 5, gpr_idx(SRC0)
define amdgpu_kernel void @read(ptr addrspace(1) %p) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <32 x float>, ptr addrspace(1) %p, i32 %t
  %v = load volatile <32 x float>, ptr addrspace(1) %q
  %i = call i32 @llvm.amdgcn.readfirstlane(i32 5)
  %w = extractelement <32 x float> %v, i32 %i
  store float %w, ptr addrspace(1) %q
  ret void
}
