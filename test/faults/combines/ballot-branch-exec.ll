; A branch on a ballot must not see the lanes that are off, which a uniform condition sets.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1030 < %s | FileCheck %s

; CHECK-LABEL: {{^}}mixed:
; CHECK: s_xor_b32
; CHECK: s_and{{(n2)?}}_b32 {{.*}}exec_lo
; CHECK: s_cbranch
define void @mixed(i32 inreg %u, i32 %d, ptr addrspace(1) %out) {
  %a = icmp eq i32 %u, 0
  %b = icmp ult i32 %d, 77
  %x = xor i1 %a, %b
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %x)
  %any = icmp ne i32 %mask, 0
  br i1 %any, label %some, label %end
some:
  store i32 1, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; CHECK-LABEL: {{^}}both_divergent:
; CHECK-NOT: exec
; CHECK: s_cbranch
define void @both_divergent(i32 %c, i32 %d, ptr addrspace(1) %out) {
  %a = icmp eq i32 %c, 0
  %b = icmp ult i32 %d, 77
  %x = xor i1 %a, %b
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %x)
  %any = icmp ne i32 %mask, 0
  br i1 %any, label %some, label %end
some:
  store i32 1, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
