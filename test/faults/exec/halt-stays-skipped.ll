; s_sethalt ignores exec, so a wave in which no lane takes the branch must jump over it.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}halt:
; CHECK:       s_cbranch_exec
; CHECK:       s_sethalt 1
define amdgpu_kernel void @halt() {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %chosen = icmp eq i32 %id, 77
  br i1 %chosen, label %then, label %end
then:
  call void @llvm.amdgcn.s.sethalt(i32 1)
  br label %end
end:
  ret void
}
