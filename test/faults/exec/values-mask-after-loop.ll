; A compare behind a divergent loop does not reuse the mask of one inside it,
; which has only the lanes of the last iteration.
; RUN: %validate %s gfx900

define i32 @same_compare(i32 %a, float inreg %f) {
entry:
  %v = alloca i32, addrspace(5)
  %n = and i32 %a, 3
  br label %loop
loop:
  %i = phi i32 [0,%entry],[%i1,%loop]
  %m = call i64 @llvm.amdgcn.fcmp.i64.f32(float %f, float 1.0, i32 4)
  %t = trunc i64 %m to i32
  store volatile i32 %t, ptr addrspace(5) %v
  %i1 = add i32 %i, 1
  %e = icmp ult i32 %i, %n
  br i1 %e, label %loop, label %exit
exit:
  %z = icmp eq i32 %n, 0
  br i1 %z, label %in, label %end
in:
  store volatile i32 3, ptr addrspace(5) %v
  %c = fcmp olt float %f, 1.0
  %r = select i1 %c, i32 11, i32 22
  br label %end
end:
  %p = phi i32 [0,%exit],[%r,%in]
  ret i32 %p
}
