; The second condition is poison where the first one skips it, so the merged branch needs it frozen.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=flatten-cfg -S %s | FileCheck %s

; CHECK: [[SAFE:%.*]] = freeze i1 %d
; CHECK: or i1 %c, [[SAFE]]
define void @either(i8 %a, ptr addrspace(1) %p) {
entry:
  %c = icmp ugt i8 %a, 100
  br i1 %c, label %then, label %second
second:
  %s = add nuw i8 %a, 155
  %d = icmp ult i8 %s, 170
  br i1 %d, label %then, label %end
then:
  store i32 1, ptr addrspace(1) %p
  br label %end
end:
  ret void
}
