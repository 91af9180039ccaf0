; Behind a divergent loop, each lane loads from the addresses of its own last round, although
; their high word is the same for all lanes within a round.
; RUN: %validate %s gfx1030,gfx1100
define amdgpu_kernel void @last_addresses(ptr addrspace(1) %out, ptr addrspace(1) %log, ptr addrspace(1) %in) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %limit = and i32 %id, 3
  %offset = shl i32 %id, 2
  %address = ptrtoint ptr addrspace(1) %in to i64
  %start = bitcast i64 %address to <2 x i32>
  %start.low = extractelement <2 x i32> %start, i32 0
  %start.high = extractelement <2 x i32> %start, i32 1
  %low = xor i32 %start.low, %offset
  %slot = getelementptr i64, ptr addrspace(1) %log, i32 %id
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  %high = xor i32 %start.high, %i
  %half = insertelement <2 x i32> poison, i32 %low, i32 0
  %words = insertelement <2 x i32> %half, i32 %high, i32 1
  %base = bitcast <2 x i32> %words to i64
  %near = add i64 %base, 16384
  %far = add i64 %base, 17408
  store volatile i64 %near, ptr addrspace(1) %slot
  store volatile i64 %far, ptr addrspace(1) %slot
  %p = inttoptr i64 %near to ptr addrspace(1)
  %q = inttoptr i64 %far to ptr addrspace(1)
  %more = icmp ult i32 %i, %limit
  br i1 %more, label %loop, label %exit
exit:
  %x = load i32, ptr addrspace(1) %p
  %y = load i32, ptr addrspace(1) %q
  %sum = add i32 %x, %y
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}
