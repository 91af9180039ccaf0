; A swap of the bytes in each half of a second result does not take the first result.
; RUN: %validate %s gfx900

define i32 @exponent(float %f, <2 x i32> %v, ptr addrspace(1) %p) {
  ; A vector operation makes the combiner run once more, before frexp is lowered.
  %count = call <2 x i32> @llvm.ctpop.v2i32(<2 x i32> %v)
  store <2 x i32> %count, ptr addrspace(1) %p
  %pair = call { float, i32 } @llvm.frexp.f32.i32(float %f)
  %x = extractvalue { float, i32 } %pair, 1
  %byte0 = and i32 %x, 255
  %to1 = shl i32 %byte0, 8
  %down = lshr i32 %x, 8
  %to2 = and i32 %down, 16711680
  %byte1 = and i32 %x, 65280
  %to0 = lshr i32 %byte1, 8
  %up = shl i32 %x, 8
  %to3 = and i32 %up, 4278190080
  %middle = or i32 %to1, %to2
  %ends = or i32 %to0, %to3
  %r = or i32 %middle, %ends
  ret i32 %r
}
