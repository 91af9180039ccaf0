; Accesses in different address spaces stay apart, whatever their addresses are.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; CHECK-LABEL: constants:
; CHECK-DAG: ds_write_b32
; CHECK-DAG: buffer_store_dword
define void @constants(i32 %a) {
  %p = inttoptr i32 %a to ptr addrspace(3)
  %next = add i32 %a, 4
  %q = inttoptr i32 %next to ptr addrspace(5)
  store i32 1, ptr addrspace(3) %p, align 8
  store i32 2, ptr addrspace(5) %q
  ret void
}

; CHECK-LABEL: store_halves:
; CHECK-DAG: ds_write_b16
; CHECK-DAG: buffer_store_short
define void @store_halves(i32 %a, i32 %x) {
  %p = inttoptr i32 %a to ptr addrspace(3)
  %next = add i32 %a, 2
  %q = inttoptr i32 %next to ptr addrspace(5)
  %low = trunc i32 %x to i16
  %shifted = lshr i32 %x, 16
  %high = trunc i32 %shifted to i16
  store i16 %low, ptr addrspace(3) %p, align 4
  store i16 %high, ptr addrspace(5) %q
  ret void
}

; CHECK-LABEL: load_halves:
; CHECK-DAG: ds_read_u16
; CHECK-DAG: buffer_load_{{u?}}short
define i32 @load_halves(i32 %a) {
  %p = inttoptr i32 %a to ptr addrspace(3)
  %next = add i32 %a, 2
  %q = inttoptr i32 %next to ptr addrspace(5)
  %low = load i16, ptr addrspace(3) %p, align 4
  %high = load i16, ptr addrspace(5) %q
  %low.wide = zext i16 %low to i32
  %high.wide = zext i16 %high to i32
  %shifted = shl i32 %high.wide, 16
  %r = or i32 %shifted, %low.wide
  ret i32 %r
}

; CHECK-LABEL: one_space:
; CHECK: ds_write_b64
define void @one_space(i32 %a) {
  %p = inttoptr i32 %a to ptr addrspace(3)
  %next = add i32 %a, 4
  %q = inttoptr i32 %next to ptr addrspace(3)
  store i32 1, ptr addrspace(3) %p, align 8
  store i32 2, ptr addrspace(3) %q
  ret void
}
