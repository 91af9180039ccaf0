; RUN: %assemble gfx90a %s %t
; RUN: wavefold-sim run %t --kernel k --grid 2 --block 2 --arg out:%t.out:16 --trace --print 0:x32 | FileCheck %s

; A descriptor for the first 12 bytes. What is beyond is dropped, or reads zero.
  s_mov_b32 s2, 12
  s_mov_b32 s3, 0x20000
  v_lshlrev_b32 v1, 3, v0
  v_mov_b32 v2, 0x8182f3f4
  v_mov_b32 v3, 7
  buffer_store_dwordx2 v[2:3], v1, s[0:3], 0 offen
; CHECK:      buffer_load_dword
; CHECK-NEXT: v4 = 00000007 00000000
  buffer_load_dword v4, v1, s[0:3], 0 offen offset:4
; CHECK:      buffer_atomic_add
; CHECK-NEXT: v3 = 00000007 0000000e
  buffer_atomic_add v3, off, s[0:3], 4 glc

; Narrow and unaligned loads. A half that was never written shows as '?'.
; CHECK:      global_load_sbyte_d16_hi
; CHECK-NEXT: v5 = fff3???? fff3????
  global_load_sbyte_d16_hi v5, v1, s[0:1] offset:1
; CHECK:      global_load_ushort
; CHECK-NEXT: v6 = 00001581 00000081
  global_load_ushort v6, v1, s[0:1] offset:3

; A flat address in the shared aperture is in LDS.
  ds_write2_b32 v1, v2, v0 offset0:4 offset1:5
  s_mov_b64 s[4:5], src_shared_base
  v_mov_b32 v8, v1
  v_mov_b32 v9, s5
; CHECK:      flat_load_dword
; CHECK-NEXT: v7 = 00000000 00000001
  flat_load_dword v7, v[8:9] offset:20

; Only lane 0 finds the value that it compares with.
  v_mov_b32 v10, 0
  ds_cmpst_b32 v1, v10, v2 offset:20
; CHECK:      ds_read_b32
; CHECK-NEXT: v11 = 8182f3f4 00000001
  ds_read_b32 v11, v1 offset:20

; Lanes have scratch of their own.
  s_mov_b32 s6, 8
  scratch_store_dword off, v0, s6 offset:4
; CHECK:      scratch_load_dword
; CHECK-NEXT: a0 = 00000000 00000001
  scratch_load_dword a0, off, s6 offset:4

; CHECK:      arg0[0] = 0x8182f3f4
; CHECK-NEXT: arg0[1] = 0x00000015
; CHECK-NEXT: arg0[2] = 0x8182f3f4
; CHECK-NEXT: arg0[3] = 0x00000000
