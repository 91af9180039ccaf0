; A loop starts the loads of its next iteration, if memory cannot change.
; RUN: %validate %s gfx90a,gfx1100 --effort=0.3 --no-proofs
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -pass-remarks=wavefold-prefetch %s -o - 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK --implicit-check-not=remark <%t

@tile = internal addrspace(3) global [64 x i32] poison

; Stores %x to the tile, and mixes %sum with what another work-item stored.
define internal i32 @exchange(i32 %x, i32 %sum) alwaysinline convergent {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(3) @tile, i32 %id
  store i32 %x, ptr addrspace(3) %own
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %mirror = xor i32 %id, 63
  %other = getelementptr i32, ptr addrspace(3) @tile, i32 %mirror
  %y = load i32, ptr addrspace(3) %other
  %a = mul i32 %sum, %y
  %b = lshr i32 %a, 7
  %c = xor i32 %a, %b
  %d = add i32 %c, %y
  %e = mul i32 %d, %c
  %f = lshr i32 %e, 11
  %g = xor i32 %e, %f
  %h = add i32 %g, %y
  %i = mul i32 %h, %g
  %j = lshr i32 %i, 13
  %k = add i32 %j, %h
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  ret i32 %k
}

; The last iteration branches around the load.
; REMARK: remark: {{.*}} next-loads in tiles
; CHECK-LABEL: {{^}}tiles:
; CHECK: global_load_b32
; CHECK: Loop Header
; CHECK: ds_store_b32
; CHECK: s_barrier
; CHECK: s_cbranch
; CHECK: global_load_b32
define amdgpu_kernel void @tiles(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 !reqd_work_group_size !0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %count = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 1, %entry ], [ %more, %loop ]
  %first = shl i32 %i, 6
  %index = add i32 %first, %id
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %x = load i32, ptr addrspace(1) %p
  %more = call i32 @exchange(i32 %x, i32 %sum)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %loop, label %end
end:
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

; Each iteration writes what the next one reads.
define amdgpu_kernel void @writes_next(ptr addrspace(1) %in, i32 %n) #0 !reqd_work_group_size !0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %count = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = shl i32 %i, 6
  %index = add i32 %first, %id
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %x = load i32, ptr addrspace(1) %p
  %more = call i32 @exchange(i32 %x, i32 %i)
  %q = getelementptr i32, ptr addrspace(1) %p, i32 64
  store i32 %more, ptr addrspace(1) %q
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %loop, label %end
end:
  ret void
}

; A store ahead of the loop may be seen only behind the loop's first barrier.
define amdgpu_kernel void @written_before(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) #0 !reqd_work_group_size !0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %count = and i32 %n, 7
  %mirror = sub i32 127, %id
  %second = getelementptr i32, ptr addrspace(1) %in, i32 %mirror
  store i32 %id, ptr addrspace(1) %second
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 1, %entry ], [ %more, %loop ]
  %first = shl i32 %i, 6
  %index = add i32 %first, %id
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %x = load i32, ptr addrspace(1) %p
  %more = call i32 @exchange(i32 %x, i32 %sum)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %loop, label %end
end:
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

; Whether another iteration follows is known only at the end of this one.
define amdgpu_kernel void @late_exit(ptr addrspace(1) noalias readonly %in, ptr addrspace(1) %out) #0 !reqd_work_group_size !0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %index = phi i32 [ %id, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %x = load i32, ptr addrspace(1) %p
  %more = call i32 @exchange(i32 %x, i32 %index)
  %next = add i32 %index, 64
  %all = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %more)
  %again = icmp eq i32 %all, 12345
  br i1 %again, label %loop, label %end
end:
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

; The lanes leave this loop at different times.
; REMARK: remark: {{.*}} next-loads in gather
define amdgpu_kernel void @gather(ptr addrspace(1) noalias readonly %indices, ptr addrspace(1) noalias readonly %in, ptr addrspace(1) noalias %out) #0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ %id, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 1, %entry ], [ %more, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %indices, i32 %i
  %loaded = load i32, ptr addrspace(1) %p
  %index = and i32 %loaded, 63
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %y = load i32, ptr addrspace(1) %from
  %a = mul i32 %sum, %y
  %b = lshr i32 %a, 7
  %c = xor i32 %a, %b
  %d = add i32 %c, %y
  %e = mul i32 %d, %c
  %f = lshr i32 %e, 11
  %g = xor i32 %e, %f
  %h = add i32 %g, %y
  %j = mul i32 %h, %g
  %k = lshr i32 %j, 13
  %l = xor i32 %k, %j
  %m = add i32 %l, %y
  %o = mul i32 %m, %l
  %more = add i32 %o, %h
  %next = add i32 %i, 50
  %again = icmp ult i32 %next, 200
  br i1 %again, label %loop, label %end
end:
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

; The table is uniform, but lies in VGPRs, and leaves no room.
define amdgpu_kernel void @gather_with_table(ptr addrspace(1) noalias readonly %indices, ptr addrspace(1) noalias readonly %in, ptr addrspace(1) noalias %out) #0 !reqd_work_group_size !0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(3) @tile, i32 %id
  store i32 %id, ptr addrspace(3) %own
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %table = load <64 x i32>, ptr addrspace(3) @tile
  br label %loop
loop:
  %i = phi i32 [ %id, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 1, %entry ], [ %more, %loop ]
  %p = getelementptr i32, ptr addrspace(1) %indices, i32 %i
  %loaded = load i32, ptr addrspace(1) %p
  %index = and i32 %loaded, 63
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %y = load i32, ptr addrspace(1) %from
  %a = mul i32 %sum, %y
  %b = lshr i32 %a, 7
  %c = xor i32 %a, %b
  %d = add i32 %c, %y
  %e = mul i32 %d, %c
  %f = lshr i32 %e, 11
  %g = xor i32 %e, %f
  %h = add i32 %g, %y
  %j = mul i32 %h, %g
  %k = lshr i32 %j, 13
  %l = xor i32 %k, %j
  %m = add i32 %l, %y
  %o = mul i32 %m, %l
  %one = insertelement <64 x i32> poison, i32 %o, i32 0
  %all = shufflevector <64 x i32> %one, <64 x i32> poison, <64 x i32> zeroinitializer
  %masked = and <64 x i32> %all, %table
  %more = call i32 @llvm.vector.reduce.add.v64i32(<64 x i32> %masked)
  %next = add i32 %i, 50
  %again = icmp ult i32 %next, 200
  br i1 %again, label %loop, label %end
end:
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" }

!0 = !{i32 64, i32 1, i32 1}
