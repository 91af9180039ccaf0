; An add whose carry is read in another block keeps it out of VCC for SDWA.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}high_half_sinks:
; CHECK: v_add_co_u32
; CHECK: v_addc_co_u32
define void @high_half_sinks(i64 %a, i32 %b, i32 inreg %c, ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %byte = and i32 %b, 255
  %wide = zext i32 %byte to i64
  %sum = add i64 %a, %wide
  %low = trunc i64 %sum to i32
  %shifted = lshr i64 %sum, 32
  %high = trunc i64 %shifted to i32
  %product = mul i32 %high, %b
  store i32 %low, ptr addrspace(1) %p
  %zero = icmp eq i32 %c, 0
  br i1 %zero, label %then, label %end
then:
  store i32 %product, ptr addrspace(1) %q
  br label %end
end:
  ret void
}
