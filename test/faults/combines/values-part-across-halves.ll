; A run of elements that crosses the middle of a long vector has its last elements too.
; RUN: %validate %s gfx900

define <3 x i32> @three(ptr addrspace(1) %p) {
  %all = load volatile <64 x i32>, ptr addrspace(1) %p, align 4
  %part = shufflevector <64 x i32> %all, <64 x i32> poison, <3 x i32> <i32 30, i32 31, i32 32>
  ret <3 x i32> %part
}

define <5 x float> @five(ptr addrspace(1) %p) {
  %all = load volatile <40 x float>, ptr addrspace(1) %p, align 4
  %part = shufflevector <40 x float> %all, <40 x float> poison, <5 x i32> <i32 30, i32 31, i32 32, i32 33, i32 34>
  ret <5 x float> %part
}
