; Stock LLVM 19 takes 1 for the identity of a 24-bit multiply, so lane 0, which
; has no lane to its left, keeps all 32 bits of the other factor.

; RUN: %stock/llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s -o %t.o
; RUN: %stock/ld.lld -shared %t.o -o %t.wrong
; RUN: %stock/llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -amdgpu-dpp-combine=0 %s -o %t.o
; RUN: %stock/ld.lld -shared %t.o -o %t.right

; DEFINE: %{launch} = --kernel k --grid 2 --block 2 --arg out:%t.out:8 u32:0x7f000002 --print 0:x32
; RUN: wavefold-sim run %t.right %{launch} | FileCheck %s --check-prefix=RIGHT
; RUN: wavefold-sim run %t.wrong %{launch} | FileCheck %s --check-prefix=WRONG
; RIGHT: arg0[0] = 0x00000002
; WRONG: arg0[0] = 0x7f000002

; RUN: %exits 1 wavefold-sim diff %t.right %t.wrong | FileCheck %s
; CHECK:      k: different: offset {{[0-9]+}} of argument 0 (out)
; CHECK-NEXT:   A stores {{.*}}_store_
; CHECK-NEXT:   B stores {{.*}}_store_
; CHECK:      0 same, 1 different, 0 not run

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %b) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %factor = add i32 %b, %id
  ; row_shr:1
  %left = call i32 @llvm.amdgcn.update.dpp.i32(i32 1, i32 %id, i32 273, i32 15, i32 15, i1 false)
  %product = call i32 @llvm.amdgcn.mul.u24.i32(i32 %left, i32 %factor)
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %product, ptr addrspace(1) %slot
  ret void
}
