; The width of a field of a 64-bit value counts modulo 64, as it does when InstCombine folds it.
; RUN: %validate %s gfx900,gfx1100
; RUN: %validate %s gfx900,gfx1100 -global-isel

define i64 @low_bits(i64 %x, i32 %n) {
  %r = call i64 @llvm.amdgcn.ubfe.i64(i64 %x, i32 3, i32 %n)
  ret i64 %r
}

define i64 @signed_bits(i64 %x, i32 %from, i32 %n) {
  %r = call i64 @llvm.amdgcn.sbfe.i64(i64 %x, i32 %from, i32 %n)
  ret i64 %r
}

define i64 @beyond(i64 %x) {
  %r = call i64 @llvm.amdgcn.ubfe.i64(i64 %x, i32 5, i32 75)
  ret i64 %r
}
