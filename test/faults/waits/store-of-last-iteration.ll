; The scalar cache does not see what the last iteration stored, so the load is a vector one.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}next_element:
; CHECK: global_load_dword
define amdgpu_kernel void @next_element(ptr addrspace(1) %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %from = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %i
  %x = load i32, ptr addrspace(1) %from
  %y = mul i32 %x, %x
  %to = getelementptr inbounds i32, ptr addrspace(1) %from, i64 1
  store i32 %y, ptr addrspace(1) %to
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: {{^}}swapped_arrays:
; CHECK: global_load_dword
define amdgpu_kernel void @swapped_arrays(ptr addrspace(1) noalias %a, ptr addrspace(1) noalias %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %from = phi ptr addrspace(1) [%a, %entry], [%to, %loop]
  %to = phi ptr addrspace(1) [%b, %entry], [%from, %loop]
  %x = load i32, ptr addrspace(1) %from
  %y = mul i32 %x, %x
  store i32 %y, ptr addrspace(1) %to
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: {{^}}other_array:
; CHECK-NOT: global_load
; CHECK: s_endpgm
define amdgpu_kernel void @other_array(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %from = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %i
  %x = load i32, ptr addrspace(1) %from
  %y = mul i32 %x, %x
  %to = getelementptr inbounds i32, ptr addrspace(1) %q, i64 %i
  store i32 %y, ptr addrspace(1) %to
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
