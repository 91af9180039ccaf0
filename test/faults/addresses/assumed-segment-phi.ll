; A loop over a pointer that is assumed to be in LDS stays valid.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes='require<domtree>,infer-address-spaces' -S %s | FileCheck %s

; CHECK: loop:
; CHECK-NEXT: phi ptr
define i32 @walk(ptr %p, i32 %n) {
entry:
  %s = call i1 @llvm.amdgcn.is.shared(ptr %p)
  call void @llvm.assume(i1 %s)
  br label %loop
loop:
  %q = phi ptr [%p, %entry], [%next, %loop]
  %v = load i32, ptr %q
  %next = getelementptr inbounds i32, ptr %q, i64 1
  %more = icmp ne i32 %v, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %v
}
