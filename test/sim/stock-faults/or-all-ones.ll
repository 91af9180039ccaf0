; Stock LLVM 19 folds "x | -1" to x, so the high half of the result is not all
; ones. It is right at -O0.

; RUN: %stock/llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s -o %t.o
; RUN: %stock/ld.lld -shared %t.o -o %t.wrong
; RUN: %stock/llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -O0 %s -o %t.o
; RUN: %stock/ld.lld -shared %t.o -o %t.right

; DEFINE: %{launch} = --kernel k --grid 1 --block 1 --arg out:%t.out:8 i32:1 u64:0x200000010 u64:0x300000020 i32:1 --print 0:x64
; RUN: wavefold-sim run %t.right %{launch} | FileCheck %s --check-prefix=RIGHT
; RUN: wavefold-sim run %t.wrong %{launch} | FileCheck %s --check-prefix=WRONG
; RIGHT: arg0[0] = 0xffffffff00000011
; WRONG: arg0[0] = 0x0000000200000011

; RUN: %exits 1 wavefold-sim diff %t.right %t.wrong | FileCheck %s
; CHECK:      k: different: offset {{[0-9]+}} of argument 0 (out)
; CHECK-NEXT:   A stores {{.*}}_store_
; CHECK-NEXT:   B stores {{.*}}_store_
; CHECK:      0 same, 1 different, 0 not run

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %low, i64 %a, i64 %b, i32 %which) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %wide = zext i32 %id to i64
  %x = add i64 %a, %wide
  %y = add i64 %b, %wide
  %own = add i32 %low, %id
  %halves = insertelement <2 x i32> <i32 poison, i32 -1>, i32 %own, i32 0
  %mask = bitcast <2 x i32> %halves to i64
  %slot = getelementptr i64, ptr addrspace(1) %out, i32 %id
  %first = icmp eq i32 %which, 1
  br i1 %first, label %use.x, label %use.y

use.x:
  %with.x = or i64 %mask, %x
  store i64 %with.x, ptr addrspace(1) %slot
  ret void

use.y:
  %with.y = or i64 %y, %mask
  store volatile i64 %with.y, ptr addrspace(1) %slot
  ret void
}
