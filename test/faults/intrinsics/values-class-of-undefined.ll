; Whatever an undefined number is, it is in one of all classes.
; RUN: %validate %s gfx900,gfx1200

define i32 @all_or_none(i1 %all) {
  %mask = sext i1 %all to i32
  %is = call i1 @llvm.amdgcn.class.f32(float undef, i32 %mask)
  %r = sext i1 %is to i32
  ret i32 %r
}
