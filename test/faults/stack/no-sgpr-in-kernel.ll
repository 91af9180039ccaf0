; With every SGPR in use, a kernel borrows its stack pointer for the address of a far object.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O0 -verify-machineinstrs < %s | FileCheck %s

%all = type { <16 x i32>, <16 x i32>, i32, i64, <16 x i32>, <16 x i32>, <16 x i32>, <16 x i32>, i64, i64 }

; CHECK: ; fill
; CHECK: s_mov{{k_i32|_b32}} s32,
; CHECK: scratch_store_dword off, v{{[0-9]+}}, s32
; CHECK: s_mov{{k_i32|_b32}} s32,
; CHECK: ; drain
define amdgpu_kernel void @crowded() {
  %table = alloca [3000 x i32], addrspace(5)
  %last = alloca i32, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %table
  %s = call %all asm sideeffect "; fill", "={s[0:15]},={s[16:31]},={s33},={s[34:35]},={s[36:51]},={s[52:67]},={s[68:83]},={s[84:99]},={s[100:101]},={vcc}"()
  store volatile i32 7, ptr addrspace(5) %last
  %s0 = extractvalue %all %s, 0
  %s1 = extractvalue %all %s, 1
  %s2 = extractvalue %all %s, 2
  %s3 = extractvalue %all %s, 3
  %s4 = extractvalue %all %s, 4
  %s5 = extractvalue %all %s, 5
  %s6 = extractvalue %all %s, 6
  %s7 = extractvalue %all %s, 7
  %s8 = extractvalue %all %s, 8
  %s9 = extractvalue %all %s, 9
  call void asm sideeffect "; drain", "{s[0:15]},{s[16:31]},{s33},{s[34:35]},{s[36:51]},{s[52:67]},{s[68:83]},{s[84:99]},{s[100:101]},{vcc}"(
      <16 x i32> %s0, <16 x i32> %s1, i32 %s2, i64 %s3, <16 x i32> %s4, <16 x i32> %s5, <16 x i32> %s6, <16 x i32> %s7, i64 %s8, i64 %s9)
  ret void
}
