; A short loop gets an unrolled copy with a scalar base, if a check shows that no index wraps.
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs %s -o -
; RUN: %{llc} -mcpu=gfx1100 | FileCheck %s
; RUN: %{llc} -mcpu=gfx90a -pass-remarks=wavefold-fast-loops 2>&1 >/dev/null \
; RUN:   | FileCheck %s --check-prefix=REMARK --implicit-check-not=remark
; RUN: %validate %s gfx90a,gfx1100 --effort=0.3 --no-proofs
; RUN: %validate %s gfx1201 -global-isel -global-isel-abort=0

; REMARK: remark: {{.*}} fast-loop in column
; CHECK-LABEL: {{^}}column:
; CHECK: %fast{{$}}
; CHECK-COUNT-4: global_load_b32 v{{[0-9]+}}, v{{[0-9]+}}, s[
; CHECK: s_waitcnt vmcnt(3)
define amdgpu_kernel void @column(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, i32 %pitch, i32 %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %index = phi i32 [ %id, %entry ], [ %below, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %x = load i32, ptr addrspace(1) %p
  ; The calls that come from OpenCL's functions look like this.
  %turned = call i32 @llvm.bitreverse.i32(i32 %sum) convergent
  %more = add i32 %turned, %x
  %below = add i32 %index, %pitch
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

; The index starts low, and wraps around after 16 of up to 31 iterations.
; REMARK: remark: {{.*}} fast-loop in wraps_later
define i32 @wraps_later(ptr addrspace(1) inreg %in, i32 inreg %shift, i32 inreg %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %low = and i32 %shift, 1
  %pitch = shl i32 u0x8000000, %low
  %trips = and i32 %count, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %index = phi i32 [ %id, %entry ], [ %below, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %p = getelementptr i8, ptr addrspace(1) %in, i32 %index
  %x = load i8, ptr addrspace(1) %p
  %more = add i8 %sum, %x
  %below = add i32 %index, %pitch
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %trips
  br i1 %again, label %loop, label %end
end:
  %r = zext i8 %more to i32
  ret i32 %r
}

; Lanes run different numbers of iterations, and the first index may be negative.
; REMARK: remark: {{.*}} fast-loop in ragged
define i32 @ragged(ptr addrspace(1) inreg %in, i8 signext %first, i8 zeroext %length) {
entry:
  %from = sext i8 %first to i32
  %count = zext i8 %length to i32
  %to = add i32 %from, %count
  br label %loop
loop:
  %i = phi i32 [ %from, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %x = load i32, ptr addrspace(1) %p
  %more = sub i32 %x, %sum
  %next = add i32 %i, 3
  %again = icmp sle i32 %next, %to
  br i1 %again, label %loop, label %end
end:
  %r = xor i32 %more, %x
  ret i32 %r
}

; The pointer's divergent part is small, which needs no check. The loop is not to be unrolled.
; REMARK: remark: {{.*}} scalar-base in pointer
; CHECK-LABEL: {{^}}pointer:
; CHECK-NOT: v_add_co
; CHECK: global_load_b32 v{{[0-9]+}}, v{{[0-9]+}}, s[
; CHECK-NOT: {{v_add_co|global_load}}
; CHECK: s_endpgm
define amdgpu_kernel void @pointer(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, i32 %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x(), !range !{i32 0, i32 1024}
  %first = getelementptr [9 x i32], ptr addrspace(1) %in, i32 %id
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi ptr addrspace(1) [ %first, %entry ], [ %below, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %x = load i32, ptr addrspace(1) %p
  %more = add i32 %sum, %x
  %below = getelementptr i8, ptr addrspace(1) %p, i64 40000
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %end, !llvm.loop !0
end:
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

; With so few registers, early loads could cost a spill.
define amdgpu_kernel void @short_of_registers(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, i32 %pitch, i32 %count) "amdgpu-num-vgpr"="8" {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %index = phi i32 [ %id, %entry ], [ %below, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %x = load i32, ptr addrspace(1) %p
  %more = add i32 %sum, %x
  %below = add i32 %index, %pitch
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
