; One load for a funnel shift of two neighbours stays above a store to either.
; RUN: %validate %s gfx900

define i64 @store_to_high(ptr addrspace(5) %p) {
  %q = getelementptr i8, ptr addrspace(5) %p, i32 8
  %high = load i64, ptr addrspace(5) %q
  store i32 7, ptr addrspace(5) %q
  %low = load i64, ptr addrspace(5) %p
  %r = call i64 @llvm.fshl.i64(i64 %high, i64 %low, i64 32)
  ret i64 %r
}
