; A saturating shift does not distribute over a logical operation.
; RUN: %validate %s gfx900 -global-isel

define i32 @masked(i32 %x, i32 %y) {
  %inner = call i32 @llvm.ushl.sat.i32(i32 %x, i32 2)
  %both = and i32 %inner, %y
  %r = call i32 @llvm.ushl.sat.i32(i32 %both, i32 3)
  ret i32 %r
}
