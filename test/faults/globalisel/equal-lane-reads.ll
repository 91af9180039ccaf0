; The first lane inside a divergent branch need not be the first lane before it.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -global-isel < %s | FileCheck %s

; CHECK: v_readfirstlane_b32
; CHECK: s_and_saveexec_b64
; CHECK: v_readfirstlane_b32
define void @before_and_inside(i32 %x, i32 %y, ptr addrspace(1) %p, i1 %which) {
  %before = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %c = icmp ult i32 %y, 99
  br i1 %c, label %then, label %end

then:
  %inside = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %r = select i1 %which, i32 %inside, i32 %before
  store i32 %r, ptr addrspace(1) %p
  br label %end

end:
  ret void
}
