; The lane mask %d is computed behind the scalar compare of the branch. Its merge into the phi must come
; behind both, and keep SCC.
; RUN: %validate %s gfx900,gfx1100
; RUN: %validate %s gfx900 -O0
define i32 @phi(i32 %a, i32 %b, i32 inreg %n, i32 inreg %m) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%i1, %latch]
  %s = phi i32 [0, %entry], [%s2, %latch]
  %c = icmp ult i32 %i, %m
  %d = icmp ult i32 %s, %a
  br i1 %c, label %x, label %latch
x:
  %z = icmp ult i32 %b, %s
  br label %latch
latch:
  %y = phi i1 [%z, %x], [%d, %loop]
  %s2 = select i1 %y, i32 %n, i32 %i
  %i1 = add i32 %i, 1
  %e = icmp ult i32 %i1, 3
  br i1 %e, label %loop, label %exit
exit:
  ret i32 %s2
}
