; RUN: rm -rf %t && split-file %s %t && cd %t
; DEFINE: %{run} = wavefold-sim run code --kernel k --grid 8 --block 8 --arg out:out:128

; RUN: %assemble gfx90a spill.s code && %exits 1 %{run} | FileCheck spill.s
; RUN: not ls out
; RUN: %{run} --allow-unwritten --print 0:u32 | FileCheck spill.s --check-prefix=ALLOWED
; RUN: %assemble gfx90a address.s code && %exits 1 %{run} | FileCheck address.s
; RUN: %assemble gfx90a divergent.s code && %exits 1 %{run} | FileCheck divergent.s
; RUN: %assemble gfx90a uniform.s code && %exits 1 %{run} | FileCheck uniform.s
; RUN: %assemble gfx90a shared.s code && %exits 1 %{run} | FileCheck shared.s
; RUN: %assemble gfx90a harmless.s code && %{run} --print 0:u32 | FileCheck harmless.s

;--- spill.s
; The value is spilled while only lanes 0 to 2 are on, and reloaded in all.
; CHECK:      kernel 'k': a never-written value in v2 reaches a store at address 0x{{.*}}0c
; CHECK-NEXT:   at k+0x{{.*}}: global_store_dword
; CHECK-NEXT:   in lane 3 of wave 0 of workgroup 0,0,0
; ALLOWED:      arg0[2] = 3
; ALLOWED-NEXT: arg0[3] = 1
  s_mov_b32 s2, 0
  s_mov_b64 exec, 7
  scratch_store_dword off, v0, s2
  s_mov_b64 exec, 0xff
  scratch_load_dword v2, off, s2
  v_lshlrev_b32 v1, 2, v0
  s_waitcnt vmcnt(0)
  v_add_u32 v2, 1, v2
  global_store_dword v1, v2, s[0:1]

;--- address.s
; CHECK: a never-written value in v1 reaches an address
  v_and_b32 v1, 12, v9
  global_load_dword v2, v1, s[0:1]

;--- divergent.s
; CHECK: a never-written value in exec reaches a branch
; CHECK: in lane 1
  v_writelane_b32 v1, 0, 0
  v_cmp_eq_u32 vcc, 17, v1
  s_and_saveexec_b64 s[2:3], vcc

;--- uniform.s
; CHECK: a never-written value in scc reaches a branch
  s_cmp_eq_u32 s20, 5
  s_cbranch_scc1 0

;--- shared.s
; CHECK: a never-written value in v2 reaches a store
  v_lshlrev_b32 v1, 2, v0
  ds_read_b32 v2, v1
  s_waitcnt lgkmcnt(0)
  global_store_dword v1, v2, s[0:1]

;--- harmless.s
; Never-written bits that are masked, not selected, or padding, are no fault.
; CHECK:      arg0[4] = 1
; CHECK-NEXT: arg0[5] = 1
; CHECK-NEXT: arg0[6] = 2
  v_lshlrev_b32 v1, 4, v0
  v_lshl_or_b32 v4, v20, 16, v0
  v_and_b32 v4, 0xffff, v4
  s_mov_b64 vcc, exec
  v_cndmask_b32 v5, v20, v0, vcc
  v_mov_b32 v8, v0
  v_mad_u64_u32 v[6:7], vcc, v0, v0, v[8:9]
  global_store_dwordx4 v1, v[4:7], s[0:1]
