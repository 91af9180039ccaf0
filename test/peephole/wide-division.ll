; A division of 64 bits is done in two digits, and gives the right values.
; RUN: %validate %s gfx803,gfx90a,gfx1100,gfx1201 -O2 --no-proofs
; RUN: %validate %s gfx90a,gfx1100 -O2 -global-isel --no-proofs
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -pass-remarks=wavefold-divisions %s -o - 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK --implicit-check-not=remark <%t

; The quotient and the remainder share one division.
; REMARK-COUNT-2: remark: {{.*}} wide-division in both
; CHECK-LABEL: {{^}}both:
; CHECK-COUNT-2: v_rcp_
; CHECK-NOT: v_rcp_
; CHECK: s_setpc
define { i64, i64 } @both(i64 %n, i64 %d) {
  %q = udiv i64 %n, %d
  %r = urem i64 %n, %d
  %one = insertvalue { i64, i64 } poison, i64 %q, 0
  %two = insertvalue { i64, i64 } %one, i64 %r, 1
  ret { i64, i64 } %two
}

; Operands of every length, with a remainder of 0 and of d - 1, where an estimate
; that is too large or too small shows.
; REMARK-COUNT-2: remark: {{.*}} wide-division in near_multiples
define { i64, i64 } @near_multiples(i64 %x, i64 %y, i64 %s, i64 %t) {
  %left = and i64 %s, 63
  %right = and i64 %t, 63
  %top = or i64 %y, u0x8000000000000000
  %d = lshr i64 %top, %left
  %room = xor i64 %left, 63
  %fits = lshr i64 %x, %room
  %half = lshr i64 %fits, 1
  %small = trunc i64 %t to i1
  %less = lshr i64 %half, %right
  %q = select i1 %small, i64 %less, i64 %half
  %n = mul i64 %q, %d
  %below = sub i64 %n, 1
  %exact = udiv i64 %n, %d
  %most = urem i64 %below, %d
  %one = insertvalue { i64, i64 } poison, i64 %exact, 0
  %two = insertvalue { i64, i64 } %one, i64 %most, 1
  ret { i64, i64 } %two
}

; REMARK-COUNT-2: remark: {{.*}} wide-division in signed
define { i64, i64 } @signed(i64 %n, i64 %y, i64 %s) {
  %count = and i64 %s, 63
  %d = ashr i64 %y, %count
  %q = sdiv i64 %n, %d
  %r = srem i64 %n, %d
  %one = insertvalue { i64, i64 } poison, i64 %q, 0
  %two = insertvalue { i64, i64 } %one, i64 %r, 1
  ret { i64, i64 } %two
}

; REMARK-COUNT-4: remark: {{.*}} wide-division in by_word
define [4 x i64] @by_word(i64 %n, i32 %y) {
  %z = zext i32 %y to i64
  %s = sext i32 %y to i64
  %a = urem i64 %n, %z
  %b = udiv i64 %n, %s
  %c = srem i64 %n, %z
  %d = sdiv i64 %n, %s
  %r0 = insertvalue [4 x i64] poison, i64 %a, 0
  %r1 = insertvalue [4 x i64] %r0, i64 %b, 1
  %r2 = insertvalue [4 x i64] %r1, i64 %c, 2
  %r3 = insertvalue [4 x i64] %r2, i64 %d, 3
  ret [4 x i64] %r3
}

; A word has no second digit.
; REMARK-COUNT-4: remark: {{.*}} wide-division in of_word
; CHECK-LABEL: {{^}}of_word:
; CHECK-NOT: exec
; CHECK: s_setpc
define [4 x i64] @of_word(i32 %x, i64 %d) {
  %z = zext i32 %x to i64
  %s = sext i32 %x to i64
  %a = udiv i64 %z, %d
  %b = urem i64 %z, %d
  %c = sdiv i64 %s, %d
  %e = srem i64 %s, %d
  %r0 = insertvalue [4 x i64] poison, i64 %a, 0
  %r1 = insertvalue [4 x i64] %r0, i64 %b, 1
  %r2 = insertvalue [4 x i64] %r1, i64 %c, 2
  %r3 = insertvalue [4 x i64] %r2, i64 %e, 3
  ret [4 x i64] %r3
}

; REMARK-COUNT-2: remark: {{.*}} wide-division in uniform
define amdgpu_kernel void @uniform(ptr addrspace(1) %out, i64 %n, i64 %d, i32 %y) {
  %z = zext i32 %y to i64
  %q = sdiv i64 %n, %d
  %r = urem i64 %q, %z
  store i64 %r, ptr addrspace(1) %out
  ret void
}

; Upstream has better ways for these.
define i64 @easy(i64 %n, i64 %s, i32 %x, i32 %y) {
  %a = udiv i64 %n, 1000
  %power = shl i64 4, %s
  %b = urem i64 %a, %power
  %wide.x = zext i32 %x to i64
  %wide.y = zext i32 %y to i64
  %c = udiv i64 %wide.x, %wide.y
  %r = xor i64 %b, %c
  ret i64 %r
}

; Behind a branch, the variable would have no fixed place.
define i64 @ahead_of_variable(i32 %x, i64 %d) {
  %n = zext i32 %x to i64
  %q = udiv i64 %n, %d
  %p = alloca i64, addrspace(5)
  store volatile i64 %q, ptr addrspace(5) %p
  ret i64 %q
}

; The estimates would raise flags that this function may read.
define i64 @strict(i64 %n, i64 %d) strictfp {
  %q = udiv i64 %n, %d
  ret i64 %q
}
