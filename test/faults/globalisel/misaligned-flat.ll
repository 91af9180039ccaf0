; In WGP mode on gfx10.1, a flat access is no wider than its alignment.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1010 -global-isel -verify-machineinstrs %s -o - | FileCheck %s --implicit-check-not=_dwordx

; CHECK-LABEL: {{^}}words:
; CHECK-COUNT-4: flat_load_dword v
; CHECK-COUNT-4: flat_store_dword v
define void @words(ptr %from, ptr %to) {
  %v = load <4 x i32>, ptr %from, align 4
  store <4 x i32> %v, ptr %to, align 4
  ret void
}

; CHECK-LABEL: {{^}}three:
; CHECK-COUNT-3: flat_load_dword v
define <3 x float> @three(ptr %from) {
  %v = load <3 x float>, ptr %from, align 4
  ret <3 x float> %v
}

; CHECK-LABEL: {{^}}long:
; CHECK-COUNT-2: flat_store_dword v
define void @long(ptr %to, i64 %v) {
  store i64 %v, ptr %to, align 4
  ret void
}

; CHECK-LABEL: {{^}}pointer:
; CHECK-COUNT-2: flat_load_dword v
define ptr @pointer(ptr %from) {
  %v = load ptr, ptr %from, align 4
  ret ptr %v
}
