; A load that is used both as a short and as a half of a pair happens once.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1030 < %s | FileCheck %s

; CHECK-LABEL: {{^}}two_uses:
; CHECK: ds_read_u16
; CHECK-NOT: ds_read
define <2 x half> @two_uses(ptr addrspace(3) %p, half %low, ptr addrspace(1) %out) {
  %bits = load volatile i16, ptr addrspace(3) %p
  %high = bitcast i16 %bits to half
  %one = insertelement <2 x half> poison, half %low, i32 0
  %pair = insertelement <2 x half> %one, half %high, i32 1
  %sum = add i16 %bits, 3
  store i16 %sum, ptr addrspace(1) %out
  ret <2 x half> %pair
}

; CHECK-LABEL: {{^}}one_use:
; CHECK: ds_read_u16_d16_hi
define <2 x half> @one_use(ptr addrspace(3) %p, half %low) {
  %high = load half, ptr addrspace(3) %p
  %one = insertelement <2 x half> poison, half %low, i32 0
  %pair = insertelement <2 x half> %one, half %high, i32 1
  ret <2 x half> %pair
}
