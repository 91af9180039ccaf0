; The flat null pointer is the least address, and that of LDS is the greatest.
; RUN: %validate %s gfx90a -O3

@tile = addrspace(3) global [64 x i32] poison

define amdgpu_kernel void @above_null(ptr addrspace(1) %out, i32 %index) {
  %within = and i32 %index, 63
  %element = getelementptr i32, ptr addrspace(3) @tile, i32 %within
  %flat = addrspacecast ptr addrspace(3) %element to ptr
  %above = icmp ugt ptr %flat, null
  store i1 %above, ptr addrspace(1) %out
  ret void
}
