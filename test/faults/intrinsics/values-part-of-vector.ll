; llvm.vector.insert and llvm.vector.extract take parts of any length.
; RUN: %validate %s gfx900
; RUN: %validate %s gfx900 -global-isel

define <8 x i16> @three_shorts(<8 x i16> %whole, <3 x i16> %part) {
  %r = call <8 x i16> @llvm.vector.insert.v8i16.v3i16(<8 x i16> %whole, <3 x i16> %part, i64 3)
  ret <8 x i16> %r
}

define <4 x i32> @one_word(<4 x i32> %whole, <1 x i32> %part) {
  %r = call <4 x i32> @llvm.vector.insert.v4i32.v1i32(<4 x i32> %whole, <1 x i32> %part, i64 2)
  ret <4 x i32> %r
}

define <3 x i32> @extract(<8 x i32> %whole) {
  %r = call <3 x i32> @llvm.vector.extract.v3i32.v8i32(<8 x i32> %whole, i64 3)
  ret <3 x i32> %r
}
