; The carry of the low words is hoisted out of %inner and out of %second. The two must stay apart:
; the first has bits only for the lanes of the last round of %first.
; RUN: %validate %s gfx900
define i64 @f(i32 %a, i32 %b, i32 %n) {
entry:
  br label %outer
outer:
  %o = phi i32 [0, %entry], [%o1, %outer.end]
  %s0 = phi i64 [0, %entry], [%s4, %outer.end]
  br label %first
first:
  %i = phi i32 [0, %outer], [%i1, %first.end]
  %x = phi i32 [%a, %outer], [%x1, %first.end]
  %s1 = phi i64 [%s0, %outer], [%s2n, %first.end]
  %x1 = mul i32 %x, 1234567
  br label %inner
inner:
  %j = phi i32 [0, %first], [%j1, %inner]
  %s2 = phi i64 [%s1, %first], [%s2n, %inner]
  %v = bitcast i64 %s2 to <2 x i32>
  %p = insertelement <2 x i32> %v, i32 %x1, i32 0
  %q = insertelement <2 x i32> %v, i32 %b, i32 0
  %pp = bitcast <2 x i32> %p to i64
  %qq = bitcast <2 x i32> %q to i64
  %s2n = add i64 %pp, %qq
  %j1 = add i32 %j, 1
  %jc = icmp ult i32 %j1, 2
  br i1 %jc, label %inner, label %first.end
first.end:
  %i1 = add i32 %i, 1
  %nn = and i32 %n, 3
  %ic = icmp ule i32 %i1, %nn
  br i1 %ic, label %first, label %second
second:
  %k = phi i32 [0, %first.end], [%k1, %second]
  %s3 = phi i64 [%s2n, %first.end], [%s4, %second]
  %w = bitcast i64 %s3 to <2 x i32>
  %r = insertelement <2 x i32> %w, i32 %x1, i32 0
  %t = insertelement <2 x i32> %w, i32 %b, i32 0
  %rr = bitcast <2 x i32> %r to i64
  %tt = bitcast <2 x i32> %t to i64
  %s4 = add i64 %rr, %tt
  %k1 = add i32 %k, 1
  %kc = icmp ult i32 %k1, 2
  br i1 %kc, label %second, label %outer.end
outer.end:
  %o1 = add i32 %o, 1
  %oc = icmp ult i32 %o1, 2
  br i1 %oc, label %outer, label %exit
exit:
  ret i64 %s4
}
