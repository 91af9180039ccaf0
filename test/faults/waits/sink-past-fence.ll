; A load stays ahead of a release fence or a barrier, although only one arm of a
; uniform branch uses it. Another wave may overwrite the memory right after them.
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa %s -o -
; RUN: %{llc} -mcpu=gfx942 | FileCheck %s
; RUN: %{llc} -mcpu=gfx1200 | FileCheck %s

; CHECK-LABEL: {{^}}barrier:
; CHECK: ds_{{read|load}}_b32
; CHECK: s_barrier
; CHECK: s_endpgm
define amdgpu_kernel void @barrier(ptr addrspace(3) %shared, ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(3) %shared, i32 %id
  %v = load i32, ptr addrspace(3) %p
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %wanted = icmp eq i32 %n, 0
  br i1 %wanted, label %use, label %done
use:
  store i32 %v, ptr addrspace(1) %out
  br label %done
done:
  ret void
}

; CHECK-LABEL: {{^}}release:
; CHECK: global_load
; CHECK: {{buffer_wbl2|global_wb}}
; CHECK: s_endpgm
define amdgpu_kernel void @release(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %v = load i32, ptr addrspace(1) %p
  fence release
  %wanted = icmp eq i32 %n, 0
  br i1 %wanted, label %use, label %done
use:
  store i32 %v, ptr addrspace(1) %out
  br label %done
done:
  ret void
}

; A load behind the barrier still sinks.
; CHECK-LABEL: {{^}}behind:
; CHECK: s_barrier
; CHECK: s_cbranch
; CHECK: ds_{{read|load}}_b32
define amdgpu_kernel void @behind(ptr addrspace(3) %shared, ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(3) %shared, i32 %id
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(3) %p
  %wanted = icmp eq i32 %n, 0
  br i1 %wanted, label %use, label %done
use:
  store i32 %v, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
