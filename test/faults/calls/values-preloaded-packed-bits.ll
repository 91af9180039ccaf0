; A kernel gets a vector of elements that are smaller than a byte, even if it
; asks for it to be preloaded.
; RUN: %validate %s gfx942

define amdgpu_kernel void @bits(ptr addrspace(1) inreg %out, i8 inreg %a, <4 x i1> inreg %b, <2 x i4> inreg %c) #0 {
  store i8 %a, ptr addrspace(1) %out
  %p = getelementptr i8, ptr addrspace(1) %out, i64 16
  store <4 x i1> %b, ptr addrspace(1) %p
  %q = getelementptr i8, ptr addrspace(1) %out, i64 32
  store <2 x i4> %c, ptr addrspace(1) %q
  ret void
}

attributes #0 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" }
