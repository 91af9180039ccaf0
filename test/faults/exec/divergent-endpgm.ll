; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs -global-isel < %s | FileCheck %s

; CHECK-LABEL: first_ends:
; CHECK: global_store_dword
; CHECK: s_endpgm
define amdgpu_kernel void @first_ends(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = icmp eq i32 %id, 0
  br i1 %first, label %end, label %work
end:
  call void @llvm.amdgcn.endpgm()
  unreachable
work:
  store i32 1, ptr addrspace(1) %p
  ret void
}
