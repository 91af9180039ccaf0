; A volatile or atomic load that is extended is done once.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -global-isel < %s | FileCheck %s

; CHECK-LABEL: {{^}}volatile:
; CHECK: global_load_{{[su]}}byte
; CHECK-NOT: global_load
define float @volatile(ptr addrspace(1) %p) {
  %x = load volatile i8, ptr addrspace(1) %p
  %r = sitofp i8 %x to float
  ret float %r
}

; CHECK-LABEL: {{^}}atomic_signed:
; CHECK: global_load_{{[su]}}byte
; CHECK-NOT: global_load
define i32 @atomic_signed(ptr addrspace(1) %p) {
  %x = load atomic i8, ptr addrspace(1) %p monotonic, align 1
  %r = sext i8 %x to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}atomic_unsigned:
; CHECK: global_load_ushort
; CHECK-NOT: global_load
define i32 @atomic_unsigned(ptr addrspace(1) %p) {
  %x = load atomic i16, ptr addrspace(1) %p monotonic, align 2
  %r = zext i16 %x to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}plain:
; CHECK: global_load_sbyte
define float @plain(ptr addrspace(1) %p) {
  %x = load i8, ptr addrspace(1) %p
  %r = sitofp i8 %x to float
  ret float %r
}
