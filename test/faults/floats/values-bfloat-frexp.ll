; frexp of a bfloat does not read it as a half.
; RUN: %validate %s gfx900 -global-isel
; RUN: %validate %s gfx1100 -global-isel -O0

define bfloat @fraction(bfloat %x) {
  %both = call { bfloat, i32 } @llvm.frexp.bf16.i32(bfloat %x)
  %r = extractvalue { bfloat, i32 } %both, 0
  ret bfloat %r
}

define <2 x i32> @exponents(<2 x bfloat> %x) {
  %both = call { <2 x bfloat>, <2 x i32> } @llvm.frexp.v2bf16.v2i32(<2 x bfloat> %x)
  %r = extractvalue { <2 x bfloat>, <2 x i32> } %both, 1
  ret <2 x i32> %r
}
