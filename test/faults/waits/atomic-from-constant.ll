; An atomic load of constant memory is one of global memory. Inference of address spaces makes it from a flat one.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel %s -o - | FileCheck %s

@flag = addrspace(4) externally_initialized global i32 0

; CHECK: _load_dword v0, {{.*}} glc
; CHECK: buffer_wbinvl1_vol
define i32 @read() {
  %value = load atomic i32, ptr addrspacecast (ptr addrspace(4) @flag to ptr) acquire, align 4
  ret i32 %value
}
