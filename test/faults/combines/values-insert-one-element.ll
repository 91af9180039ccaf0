; A shuffle may become the insertion of a vector of one element.
; RUN: %validate %s gfx900,gfx1100

define <4 x i16> @low_pair(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %old = load <2 x float>, ptr addrspace(1) %p
  %new = load <2 x float>, ptr addrspace(1) %q
  %one = shufflevector <2 x float> %new, <2 x float> poison, <1 x i32> <i32 1>
  %pair = bitcast <1 x float> %one to <2 x i16>
  %wide = shufflevector <2 x i16> %pair, <2 x i16> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %all = bitcast <2 x float> %old to <4 x i16>
  %r = shufflevector <4 x i16> %all, <4 x i16> %wide, <4 x i32> <i32 4, i32 5, i32 2, i32 3>
  ret <4 x i16> %r
}
