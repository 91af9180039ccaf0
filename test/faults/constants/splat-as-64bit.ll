; The accumulator 0x100000001 has equal halves, and is not the inline constant
; 1.
; DEFINE: %{code} = sed -E -f %S/../Inputs/code.sed
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs %s -o - | %{code} | FileCheck %s

; CHECK-LABEL: {{^}}f:
; CHECK-NEXT: s_load_dwordx8 s[16:23], s[6:7], 0x0{{$}}
; CHECK-NEXT: v_accvgpr_write_b32 a0, 1{{$}}
; CHECK-NEXT: v_accvgpr_mov_b32 a1, a0{{$}}
; CHECK-NEXT: s_waitcnt lgkmcnt(0){{$}}
; CHECK-NEXT: v_pk_mov_b32 v[0:1], s[16:17], s[16:17] op_sel:[0,1]{{$}}
; CHECK-NEXT: v_pk_mov_b32 v[2:3], s[18:19], s[18:19] op_sel:[0,1]{{$}}
; CHECK-NEXT: s_nop 1{{$}}
; CHECK-NEXT: v_mfma_f64_4x4x4f64 a[0:1], v[0:1], v[2:3], a[0:1]{{$}}
; CHECK-NEXT: v_mov_b32_e32 v0, 0{{$}}
; CHECK-NEXT: s_nop 7{{$}}
; CHECK-NEXT: global_store_dwordx2 v0, a[0:1], s[20:21]{{$}}
; CHECK-NEXT: s_endpgm{{$}}
define amdgpu_kernel void @f(double %a, double %b, ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="1,256" {
  %r = call double @llvm.amdgcn.mfma.f64.4x4x4f64(double %a, double %b, double 0x0000000100000001, i32 0, i32 0, i32 0)
  store double %r, ptr addrspace(1) %p
  ret void
}
