; amdgcn.icmp has no instruction for a condition or a byte.
; RUN: %validate %s gfx900
; RUN: %validate %s gfx900 -O0 -global-isel

define i64 @is_false(i32 %x) {
  %set = icmp ne i32 %x, 0
  %r = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %set, i1 false, i32 32)
  ret i64 %r
}

define i64 @differ(i1 %a, i1 %b) {
  %r = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %a, i1 %b, i32 33)
  ret i64 %r
}

define i64 @bytes(i8 %a, i8 %b) {
  %r = call i64 @llvm.amdgcn.icmp.i64.i8(i8 %a, i8 %b, i32 40)
  ret i64 %r
}
