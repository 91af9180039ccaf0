; An offset or a sparse index that is element 1 of a vector is not read from element 0.
; RUN: sed '/^define.*@index/,$d' %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=tahiti -global-isel | FileCheck %s --check-prefix=OFFSET
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel %s -o - | FileCheck %s --check-prefix=INDEX

; OFFSET: buffer_load_dwordx4 v[[[#LOW:]]:[[#]]]
; OFFSET: buffer_load_dword v0, v[[[#LOW+2]]:[[#LOW+3]]], {{.*}} addr64
define i32 @offset(ptr addrspace(1) inreg %base, ptr addrspace(1) %p) {
  %v = load volatile <2 x i64>, ptr addrspace(1) %p
  %i = extractelement <2 x i64> %v, i32 1
  %q = getelementptr i8, ptr addrspace(1) %base, i64 %i
  %r = load i32, ptr addrspace(1) %q
  ret i32 %r
}

; INDEX-LABEL: {{^}}index:
; INDEX: global_load_b64 v[[[#]]:[[#HIGH:]]]
; INDEX: v_swmmac_f32_16x16x32_f16 {{.*}}, v[[#HIGH]]{{$}}
define <8 x float> @index(<8 x half> %a, <16 x half> %b, <8 x float> %c, ptr addrspace(1) %p) {
  %v = load volatile <2 x i32>, ptr addrspace(1) %p
  %i = extractelement <2 x i32> %v, i32 1
  %r = call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.f16.v8f32.v8f16.v16f16.i32(<8 x half> %a, <16 x half> %b, <8 x float> %c, i32 %i)
  ret <8 x float> %r
}
