; The operand of strict.wwm is computed with all lanes on, also when it is uniform, in a VGPR, and has scalar users.
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK: s_or_saveexec_b32 [[SAVED:s[0-9]+]], -1
; CHECK: v_add_nc_u32_dpp
; CHECK: s_mov_b32 exec_lo, [[SAVED]]
define amdgpu_gs i32 @scan(i32 %a, i32 inreg %u) {
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %a, i32 0)
  %left = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %all, i32 273, i32 15, i32 15, i1 false)
  %sum = add i32 %all, %left
  %last = call i32 @llvm.amdgcn.readlane.i32(i32 %sum, i32 31)
  %float = uitofp i32 %last to float
  %bits = bitcast float %float to i32
  %whole = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %bits)
  %b = mul i32 %whole, %u
  %c = xor i32 %b, 77
  %d = mul i32 %c, %b
  %e = add i32 %d, %u
  %f = mul i32 %e, %c
  ret i32 %f
}
