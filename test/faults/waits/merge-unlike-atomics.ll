; Two arms share an access or a fence only if both order memory in the same way.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; CHECK-LABEL: {{^}}release_or_plain:
; CHECK: buffer_wbl2 sc1
define void @release_or_plain(ptr addrspace(1) %p, i32 inreg %c, i32 %v) {
  %zero = icmp eq i32 %c, 0
  br i1 %zero, label %one, label %other
one:
  store atomic i32 %v, ptr addrspace(1) %p syncscope("agent") release, align 4
  ret void
other:
  store i32 %v, ptr addrspace(1) %p, align 4
  ret void
}

; CHECK-LABEL: {{^}}release_or_relaxed:
; CHECK: buffer_wbl2 sc1
define void @release_or_relaxed(ptr addrspace(1) %p, i32 inreg %c, i32 %v) {
  %zero = icmp eq i32 %c, 0
  br i1 %zero, label %one, label %other
one:
  store atomic i32 %v, ptr addrspace(1) %p syncscope("agent") release, align 4
  ret void
other:
  store atomic i32 %v, ptr addrspace(1) %p syncscope("agent") monotonic, align 4
  ret void
}

; CHECK-LABEL: {{^}}system_or_wave:
; CHECK: global_store_dword {{.*}} sc0 sc1
define void @system_or_wave(ptr addrspace(1) %p, i32 inreg %c, i32 %v) {
  %zero = icmp eq i32 %c, 0
  br i1 %zero, label %one, label %other
one:
  store atomic i32 %v, ptr addrspace(1) %p monotonic, align 4
  ret void
other:
  store atomic i32 %v, ptr addrspace(1) %p syncscope("wavefront") monotonic, align 4
  ret void
}

; CHECK-LABEL: {{^}}all_or_lds:
; CHECK: buffer_wbl2 sc1
define void @all_or_lds(ptr addrspace(1) %p, i32 inreg %c, i32 %v) {
  %zero = icmp eq i32 %c, 0
  br i1 %zero, label %one, label %other
one:
  fence syncscope("agent") release
  ret void
other:
  fence syncscope("agent") release, !mmra !0
  ret void
}

; CHECK-LABEL: {{^}}alike:
; CHECK: global_store_dword
; CHECK-NOT: global_store_dword
define void @alike(ptr addrspace(1) %p, i32 inreg %c, i32 %v) {
  %zero = icmp eq i32 %c, 0
  br i1 %zero, label %one, label %other
one:
  store atomic i32 %v, ptr addrspace(1) %p syncscope("agent") release, align 4
  ret void
other:
  store atomic i32 %v, ptr addrspace(1) %p syncscope("agent") release, align 4
  ret void
}

!0 = !{!"amdgpu-as", !"local"}
