; Cheaper products give the right values, and are made only where they are right.
; RUN: %validate %s gfx90a,gfx1030 -O2 --no-proofs
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -pass-remarks=wavefold-idioms %s -o - 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK --implicit-check-not=remark <%t

; REMARK: remark: {{.*}} small-factors in scaled_dot
; CHECK-LABEL: {{^}}scaled_dot:
; CHECK: v_mul_i32_i24
define i32 @scaled_dot(i32 %a, i32 %b, i8 %scale) {
  %first = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 0, i1 false)
  %second = call i32 @llvm.amdgcn.sdot4(i32 %b, i32 %b, i32 %first, i1 false)
  %s = sext i8 %scale to i32
  %r = mul i32 %second, %s
  ret i32 %r
}

; CHECK-LABEL: {{^}}dot_with_any_sum:
; CHECK: v_mul_lo_u32
define i32 @dot_with_any_sum(i32 %a, i32 %b, i32 %sum, i8 %scale) {
  %dot = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 %sum, i1 false)
  %s = sext i8 %scale to i32
  %r = mul i32 %dot, %s
  ret i32 %r
}

; The largest sum is 2^24 - 1.
; REMARK: remark: {{.*}} small-factors in sum_of_24_bits
; CHECK-LABEL: {{^}}sum_of_24_bits:
; CHECK: v_mul_u32_u24
define i32 @sum_of_24_bits(i32 %a, i16 %b) {
  %rest = urem i32 %a, 16777000
  %x = add i32 %rest, 216
  %y = zext i16 %b to i32
  %r = mul i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: {{^}}sum_of_25_bits:
; CHECK-NOT: _u24
; CHECK: s_setpc
define i32 @sum_of_25_bits(i32 %a, i16 %b) {
  %rest = call i32 @llvm.umin.i32(i32 %a, i32 16777000)
  %x = add i32 %rest, 216
  %y = zext i16 %b to i32
  %r = mul i32 %x, %y
  ret i32 %r
}

; One factor needs 24 bits without a sign, and the other has one.
; CHECK-LABEL: {{^}}mixed_signs:
; CHECK: v_mul_lo_u32
define i32 @mixed_signs(i32 %a, i8 %b) {
  %x = lshr i32 %a, 8
  %y = sext i8 %b to i32
  %r = mul i32 %x, %y
  ret i32 %r
}

; REMARK: remark: {{.*}} product-halves in both_words
; CHECK-LABEL: {{^}}both_words:
; CHECK-NOT: v_mul_
; CHECK: v_mad_u64_u32
; CHECK-NOT: v_mul_
; CHECK: s_setpc
define i32 @both_words(i32 %x) {
  %low = mul i32 %x, u0xD2511F53
  %wide = zext i32 %x to i64
  %whole = mul i64 %wide, u0xD2511F53
  %top = lshr i64 %whole, 32
  %high = trunc i64 %top to i32
  %r = xor i32 %low, %high
  ret i32 %r
}

; The wide constant only ends like the narrow one.
define i64 @other_constant(i32 %x) {
  %low = mul i32 %x, u0xD2511F53
  %wide = zext i32 %x to i64
  %whole = mul i64 %wide, u0x1D2511F53
  %rest = zext i32 %low to i64
  %r = xor i64 %rest, %whole
  ret i64 %r
}
