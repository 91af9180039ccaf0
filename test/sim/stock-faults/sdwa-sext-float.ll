; Stock LLVM 19 folds an arithmetic shift into a float SDWA operand, where the
; bit for sign extension negates. Here the denormals 5 + 16 give 16 - 5.

; RUN: %stock/llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s -o %t.o
; RUN: %stock/ld.lld -shared %t.o -o %t.wrong
; RUN: %stock/llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -amdgpu-sdwa-peephole=0 %s -o %t.o
; RUN: %stock/ld.lld -shared %t.o -o %t.right

; DEFINE: %{launch} = --kernel k --grid 1 --block 1 --arg out:%t.out:4 u32:0x50000 f32:0x10 --print 0:u32
; RUN: wavefold-sim run %t.right %{launch} | FileCheck %s --check-prefix=RIGHT
; RUN: wavefold-sim run %t.wrong %{launch} | FileCheck %s --check-prefix=WRONG
; RIGHT: arg0[0] = 21
; WRONG: arg0[0] = 11

; RUN: %exits 1 wavefold-sim diff %t.right %t.wrong | FileCheck %s
; CHECK:      k: different: offset {{[0-9]+}} of argument 0 (out)
; CHECK-NEXT:   A stores {{.*}}_store_
; CHECK-NEXT:   B stores {{.*}}_store_
; CHECK:      0 same, 1 different, 0 not run

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, float %b) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = add i32 %a, %id
  %high = ashr i32 %own, 16
  %x = bitcast i32 %high to float
  %sum = fadd float %x, %b
  %slot = getelementptr float, ptr addrspace(1) %out, i32 %id
  store float %sum, ptr addrspace(1) %slot
  ret void
}
