; A load that no scalar instruction can do needs the whole address.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: unaligned:
; CHECK: s_movk_i32 s[[#HIGH:]], 0x8000
; CHECK: global_load_dword v0, v0, s[{{[0-9]+}}:[[#HIGH]]]
define i32 @unaligned(ptr addrspace(6) inreg %p) "amdgpu-32bit-address-high-bits"="0xffff8000" {
  %r = load i32, ptr addrspace(6) %p, align 1
  ret i32 %r
}

; CHECK-LABEL: half_word:
; CHECK: global_load_ushort v{{[0-9]+}}, v{{[0-9]+}}, s[{{[0-9]+:[0-9]+}}]
define i16 @half_word(ptr addrspace(6) inreg %p) noinline optnone {
  %r = load i16, ptr addrspace(6) %p, align 4
  ret i16 %r
}
