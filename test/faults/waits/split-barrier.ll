; Another wave may run on while this one is between the halves of a barrier, or
; ahead of both. So an acquire next to one half may bring in a later write.
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 %s -o -
; RUN: %{llc} | FileCheck %s
; RUN: %{llc} -global-isel | FileCheck %s

@data = protected addrspace(1) global [128 x i32] zeroinitializer
@turn = internal addrspace(3) global i32 poison

; The waves take turns, and each reads what the one before wrote.
; CHECK-LABEL: {{^}}signal:
; CHECK: s_barrier_signal
; CHECK: global_load
define amdgpu_kernel void @signal() {
entry:
  br label %poll
poll:
  %held = atomicrmw xchg ptr addrspace(3) @turn, i32 1 syncscope("workgroup") monotonic
  %busy = icmp ne i32 %held, 0
  br i1 %busy, label %poll, label %work
work:
  fence syncscope("workgroup") acquire
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  %v = load i32, ptr addrspace(1) @data
  %more = add i32 %v, 1
  store i32 %more, ptr addrspace(1) @data
  store atomic i32 0, ptr addrspace(3) @turn syncscope("workgroup") release, align 4
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  ret void
}

; CHECK-LABEL: {{^}}wait:
; CHECK: s_barrier_wait
; CHECK: global_load
define amdgpu_kernel void @wait() {
entry:
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  br label %poll
poll:
  %held = atomicrmw xchg ptr addrspace(3) @turn, i32 1 syncscope("workgroup") monotonic
  %busy = icmp ne i32 %held, 0
  br i1 %busy, label %poll, label %work
work:
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(1) @data
  %more = add i32 %v, 1
  store i32 %more, ptr addrspace(1) @data
  store atomic i32 0, ptr addrspace(3) @turn syncscope("workgroup") release, align 4
  ret void
}

; CHECK-LABEL: {{^}}both_halves:
; CHECK-NOT: global_load
; CHECK: s_endpgm
define amdgpu_kernel void @both_halves(ptr addrspace(1) %out) {
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(1) @data
  store i32 %v, ptr addrspace(1) %out
  ret void
}
