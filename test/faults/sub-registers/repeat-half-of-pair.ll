; A move of a pair is not repeated to fill one fixed register if that overwrites its neighbour.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}product_and_aperture:
; CHECK: s_mul_i32
; CHECK-NOT: s_mov_b64 s[0:1], src_shared_base
; CHECK: ; return to shader part epilog
define amdgpu_ps { i32, i32 } @product_and_aperture(i32 inreg %a, i32 inreg %b) {
  %flat = addrspacecast ptr addrspace(3) inttoptr (i32 64 to ptr addrspace(3)) to ptr
  %address = ptrtoint ptr %flat to i64
  %shifted = lshr i64 %address, 32
  %aperture = trunc i64 %shifted to i32
  %product = mul i32 %a, %b
  %first = insertvalue { i32, i32 } poison, i32 %product, 0
  %both = insertvalue { i32, i32 } %first, i32 %aperture, 1
  ret { i32, i32 } %both
}
