; The lanes of a loop must still meet at its header, and an arm with an atomic
; or a convergent call must stay inside its loop.
; RUN: opt -passes=simplifycfg -S %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @same_test(
; CHECK: work: {{.*}} preds = {{%(fetch|head), %(fetch|head)$}}
define void @same_test(ptr %p, i32 %id) {
entry:
  %first = icmp eq i32 %id, 0
  br label %head
head:
  br i1 %first, label %fetch, label %work
fetch:
  store volatile i32 0, ptr %p
  br label %work
work:
  call void @llvm.amdgcn.s.barrier()
  %stop = load volatile i1, ptr %p
  br i1 %stop, label %exit, label %tail
tail:
  call void @llvm.amdgcn.s.barrier()
  br i1 %first, label %report, label %head
report:
  store volatile i32 1, ptr %p
  br label %head
exit:
  ret void
}

; CHECK-LABEL: @other_test(
; CHECK: work: {{.*}} preds = {{%(fetch|head), %(fetch|head)$}}
define void @other_test(ptr %p, i32 %id) {
entry:
  br label %head
head:
  %first = icmp eq i32 %id, 0
  br i1 %first, label %fetch, label %work
fetch:
  store volatile i32 0, ptr %p
  br label %work
work:
  call void @llvm.amdgcn.s.barrier()
  %stop = load volatile i1, ptr %p
  br i1 %stop, label %exit, label %tail
tail:
  call void @llvm.amdgcn.s.barrier()
  %second = icmp eq i32 %id, 1
  br i1 %second, label %report, label %head
report:
  store volatile i32 1, ptr %p
  br label %head
exit:
  ret void
}

; CHECK-LABEL: @lock(
; CHECK: store atomic
; CHECK-NEXT: br label %latch
define void @lock(ptr %p) {
entry:
  br label %head
head:
  %old = atomicrmw xchg ptr %p, i32 1 acquire
  %won = icmp eq i32 %old, 0
  br i1 %won, label %inside, label %latch
inside:
  store atomic i32 0, ptr %p release, align 4
  br label %latch
latch:
  %done = phi i1 [ true, %inside ], [ false, %head ]
  br i1 %done, label %exit, label %head
exit:
  ret void
}

; CHECK-LABEL: @plain(
; CHECK-NOT: latch
; CHECK: ret void
define void @plain(ptr %p) {
entry:
  br label %head
head:
  %old = atomicrmw xchg ptr %p, i32 1 acquire
  %won = icmp eq i32 %old, 0
  br i1 %won, label %inside, label %latch
inside:
  store volatile i32 0, ptr %p
  br label %latch
latch:
  %done = phi i1 [ true, %inside ], [ false, %head ]
  br i1 %done, label %exit, label %head
exit:
  ret void
}
