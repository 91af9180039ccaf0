; A vector at an index of few bits reaches elements that such an index cannot name.
; RUN: %validate %s gfx900,gfx1100

define <4 x i32> @window(<8 x i32> %words, i1 %odd) {
  %array = alloca [8 x i32], align 32, addrspace(5)
  store <8 x i32> %words, ptr addrspace(5) %array
  %start = zext i1 %odd to i2
  %place = getelementptr inbounds [8 x i32], ptr addrspace(5) %array, i32 0, i2 %start
  %four = load <4 x i32>, ptr addrspace(5) %place, align 4
  ret <4 x i32> %four
}

define <8 x i32> @overwritten(<8 x i32> %words, <4 x i32> %four, i1 %odd) {
  %array = alloca [8 x i32], align 32, addrspace(5)
  store <8 x i32> %words, ptr addrspace(5) %array
  %start = zext i1 %odd to i2
  %place = getelementptr inbounds [8 x i32], ptr addrspace(5) %array, i32 0, i2 %start
  store <4 x i32> %four, ptr addrspace(5) %place, align 4
  %all = load <8 x i32>, ptr addrspace(5) %array
  ret <8 x i32> %all
}
