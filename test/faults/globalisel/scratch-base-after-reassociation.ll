; Before gfx12, the register of a scratch access must not be negative. Here
; array + index can be, so no offset may be added to that sum.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx942 -global-isel < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1100 -global-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}from_the_middle:
; CHECK: scratch_load_{{dword|b32}} v0, v{{[0-9]+}}, off{{( offset:4)?$}}
define i32 @from_the_middle(ptr addrspace(5) %array, i32 %index) {
  %middle = getelementptr inbounds i32, ptr addrspace(5) %array, i32 8
  %element = getelementptr inbounds i32, ptr addrspace(5) %middle, i32 %index
  %next = getelementptr inbounds i32, ptr addrspace(5) %element, i32 1
  %value = load i32, ptr addrspace(5) %next
  ret i32 %value
}
