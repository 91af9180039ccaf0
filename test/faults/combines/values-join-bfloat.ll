; The bytes of a bfloat can be joined with those of a half.
; RUN: %validate %s gfx900,gfx1100

define i32 @mixed_pair(bfloat %low, half %high) {
  %twice = fadd bfloat %low, %low
  %l = bitcast bfloat %twice to <2 x i8>
  %h = bitcast half %high to <2 x i8>
  %all = shufflevector <2 x i8> %l, <2 x i8> %h, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %word = bitcast <4 x i8> %all to i32
  ret i32 %word
}
