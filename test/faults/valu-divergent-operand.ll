; Reading one lane is right only for a uniform value. Where an SGPR is required of
; any other, the error names the function and the instruction.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -verify-machineinstrs %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=error:

; CHECK: error: {{.*}} function argument {{.*}} cannot give an SGPR to INLINEASM "; use $0": its operand is not known to be uniform
define void @argument(i32 %x) {
  call void asm sideeffect "; use $0", "s"(i32 %x)
  ret void
}

; CHECK: error: {{.*}} function divergent_address {{.*}} cannot give an SGPR to INLINEASM
define void @divergent_address(ptr addrspace(3) %p) {
  %x = load i32, ptr addrspace(3) %p
  call void asm sideeffect "; use $0", "s"(i32 %x)
  ret void
}

; Each lane has its own private memory at the same address.
; CHECK: warning: {{.*}} function private_memory {{.*}} cannot give an SGPR to INLINEASM
define void @private_memory(ptr addrspace(5) inreg %p) {
  %x = load i32, ptr addrspace(5) %p
  call void asm sideeffect "; use $0", "s"(i32 %x)
  ret void
}

; CHECK: error: {{.*}} function lane_number {{.*}} cannot give an SGPR to INLINEASM
define void @lane_number() {
  %x = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  call void asm sideeffect "; use $0", "s"(i32 %x)
  ret void
}

; CHECK: error: {{.*}} function divergent_join {{.*}} cannot give an SGPR to INLINEASM
define void @divergent_join(i32 %c, i32 inreg %a, i32 inreg %b) {
entry:
  %take = icmp eq i32 %c, 0
  br i1 %take, label %then, label %end
then:
  call void asm sideeffect "", ""()
  br label %end
end:
  %x = phi i32 [ %a, %entry ], [ %b, %then ]
  call void asm sideeffect "; use $0", "s"(i32 %x)
  ret void
}
