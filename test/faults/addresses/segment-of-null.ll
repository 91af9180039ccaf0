; A pointer that may be null is not known to be in LDS.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=infer-address-spaces -S %s | FileCheck %s

@tile = addrspace(3) global [64 x i32] poison

; CHECK-LABEL: @or_null(
; CHECK: [[R:%.*]] = icmp ne ptr addrspace(3) %p, addrspacecast (ptr null to ptr addrspace(3))
; CHECK: ret i1 [[R]]
define i1 @or_null(i1 %c, i32 %i) {
  %element = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  %flat = addrspacecast ptr addrspace(3) %element to ptr
  %p = select i1 %c, ptr %flat, ptr null
  %r = call i1 @llvm.amdgcn.is.shared(ptr %p)
  ret i1 %r
}

; CHECK-LABEL: @variable(
; CHECK: ret i1 true
define i1 @variable(i32 %i) {
  %element = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  %flat = addrspacecast ptr addrspace(3) %element to ptr
  %r = call i1 @llvm.amdgcn.is.shared(ptr %flat)
  ret i1 %r
}
