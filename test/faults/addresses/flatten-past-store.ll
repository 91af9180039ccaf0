; Two branches with the same store merge only if the second does not read it.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=flatten-cfg -S %s | FileCheck %s

@cell = addrspace(1) global i32 0
@other = addrspace(1) global i32 0

; CHECK-LABEL: @reads_it(
; CHECK: store i32 7
; CHECK: load i32
define void @reads_it(i32 %a, i32 %b) {
entry:
  %first = icmp eq i32 %a, 0
  br i1 %first, label %set, label %test
set:
  store i32 7, ptr addrspace(1) @cell
  br label %test
test:
  %v = load i32, ptr addrspace(1) @cell
  %second = icmp eq i32 %v, %b
  br i1 %second, label %again, label %done
again:
  store i32 7, ptr addrspace(1) @cell
  br label %done
done:
  ret void
}

; CHECK-LABEL: @reads_another(
; CHECK: or i1
define void @reads_another(i32 %a, i32 %b) {
entry:
  %first = icmp eq i32 %a, 0
  br i1 %first, label %set, label %test
set:
  store i32 7, ptr addrspace(1) @cell
  br label %test
test:
  %v = load i32, ptr addrspace(1) @other
  %second = icmp eq i32 %v, %b
  br i1 %second, label %again, label %done
again:
  store i32 7, ptr addrspace(1) @cell
  br label %done
done:
  ret void
}
