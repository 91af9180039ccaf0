; Each rewrite gives the right values, and fires only where it pays.
; RUN: %validate %s gfx90a,gfx1100 -O2
; RUN: %validate %s gfx90a -O2 -global-isel
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}masked_distance:
; CHECK: v_sad_u32
; CHECK-NEXT: s_setpc
define i32 @masked_distance(i8 zeroext %a, i8 zeroext %b, i32 %sum) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %high = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %low = call i32 @llvm.umin.i32(i32 %y, i32 %x)
  %d = sub i32 %high, %low
  %byte = and i32 %d, 255
  %r = add i32 %byte, %sum
  ret i32 %r
}

; CHECK-LABEL: {{^}}mask_cuts_distance:
; CHECK: v_and_b32{{.*}} 0x7f
define i32 @mask_cuts_distance(i8 %a, i8 %b) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %high = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %low = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %d = sub i32 %high, %low
  %r = and i32 %d, 127
  ret i32 %r
}

; CHECK-LABEL: {{^}}extended_distance:
; CHECK: v_sad_u32
define i32 @extended_distance(i16 zeroext %a, i16 zeroext %b) {
  %high = call i16 @llvm.umax.i16(i16 %a, i16 %b)
  %low = call i16 @llvm.umin.i16(i16 %a, i16 %b)
  %d = sub i16 %high, %low
  %r = zext i16 %d to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}magnitude_of_31_bits:
; CHECK: v_sad_u32
define i32 @magnitude_of_31_bits(i32 %a, i32 %b) {
  %x = lshr i32 %a, 1
  %y = lshr i32 %b, 1
  %d = sub i32 %x, %y
  %r = call i32 @llvm.abs.i32(i32 %d, i1 false)
  ret i32 %r
}

; CHECK-LABEL: {{^}}magnitude_of_32_bits:
; CHECK-NOT: v_sad_u32
; CHECK: s_setpc
define i32 @magnitude_of_32_bits(i32 %a, i32 %b) {
  %y = lshr i32 %b, 1
  %d = sub i32 %a, %y
  %r = call i32 @llvm.abs.i32(i32 %d, i1 false)
  ret i32 %r
}

; CHECK-LABEL: {{^}}four_bytes:
; CHECK: v_sad_u8 v0, v0, v1, v2
; CHECK-NEXT: s_setpc
define i32 @four_bytes(i32 %a, i32 %b, i32 %sum) {
  %v = bitcast i32 %b to <4 x i8>
  %a0 = and i32 %a, 255
  %s1 = lshr i32 %a, 8
  %a1 = and i32 %s1, 255
  %s2 = lshr i32 %a, 16
  %a2 = and i32 %s2, 255
  %a3 = lshr i32 %a, 24
  %e0 = extractelement <4 x i8> %v, i32 0
  %e1 = extractelement <4 x i8> %v, i32 1
  %e2 = extractelement <4 x i8> %v, i32 2
  %e3 = extractelement <4 x i8> %v, i32 3
  %b0 = zext i8 %e0 to i32
  %b1 = zext i8 %e1 to i32
  %b2 = zext i8 %e2 to i32
  %b3 = zext i8 %e3 to i32
  %d0 = sub i32 %a0, %b0
  %d1 = sub i32 %a1, %b1
  %d2 = sub i32 %a2, %b2
  %d3 = sub i32 %a3, %b3
  %m0 = call i32 @llvm.abs.i32(i32 %d0, i1 true)
  %m1 = call i32 @llvm.abs.i32(i32 %d1, i1 true)
  %m2 = call i32 @llvm.abs.i32(i32 %d2, i1 true)
  %m3 = call i32 @llvm.abs.i32(i32 %d3, i1 true)
  %t0 = add nsw i32 %sum, %m3
  %t1 = add nsw i32 %t0, %m0
  %t2 = add nsw i32 %m1, %m2
  %t3 = add nsw i32 %t1, %t2
  ret i32 %t3
}

; CHECK-LABEL: {{^}}rotate:
; CHECK-COUNT-2: v_alignbit_b32
; CHECK-NOT: _b64 v
; CHECK: s_setpc
define i64 @rotate(i64 %a) {
  %r = call i64 @llvm.fshl.i64(i64 %a, i64 %a, i64 13)
  ret i64 %r
}

define <4 x i64> @funnels(i64 %a, i64 %b) {
  %r0 = call i64 @llvm.fshr.i64(i64 %a, i64 %b, i64 1)
  %r1 = call i64 @llvm.fshr.i64(i64 %a, i64 %b, i64 96)
  %r2 = call i64 @llvm.fshl.i64(i64 %a, i64 %b, i64 64)
  %r3 = call i64 @llvm.fshl.i64(i64 %a, i64 %b, i64 -23)
  %v0 = insertelement <4 x i64> poison, i64 %r0, i32 0
  %v1 = insertelement <4 x i64> %v0, i64 %r1, i32 1
  %v2 = insertelement <4 x i64> %v1, i64 %r2, i32 2
  %v3 = insertelement <4 x i64> %v2, i64 %r3, i32 3
  ret <4 x i64> %v3
}

; CHECK-LABEL: {{^}}uniform_rotate:
; CHECK-NOT: v_alignbit_b32
; CHECK: s_endpgm
define amdgpu_kernel void @uniform_rotate(ptr addrspace(1) %out, i64 %a) {
  %r = call i64 @llvm.fshl.i64(i64 %a, i64 %a, i64 13)
  store i64 %r, ptr addrspace(1) %out
  ret void
}

; The fourth element is neither subtracted nor multiplied.
; CHECK-LABEL: {{^}}three_of_four:
; CHECK: v_pk_add_f32
; CHECK-NEXT: v_sub_f32
; CHECK-NEXT: v_pk_fma_f32
; CHECK-NEXT: v_fmac_f32
; CHECK-NEXT: s_setpc
define <4 x float> @three_of_four(<4 x float> %sum, <4 x float> %a, <4 x float> %b) {
  %d = fsub <4 x float> %a, %b
  %all = call <4 x float> @llvm.fma.v4f32(<4 x float> %d, <4 x float> %a, <4 x float> %sum)
  %r = shufflevector <4 x float> %all, <4 x float> %sum, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  ret <4 x float> %r
}

; CHECK-LABEL: {{^}}inner_two:
; CHECK-NOT: v_pk_mul_f32
; CHECK: s_setpc
define <4 x float> @inner_two(<4 x float> %a, <4 x float> %b, float %x) {
  %all = fmul <4 x float> %a, %b
  %first = insertelement <4 x float> %all, float %x, i32 0
  %r = insertelement <4 x float> %first, float %x, i32 3
  ret <4 x float> %r
}

; Copies of a VGPR pair up too.
; CHECK-LABEL: {{^}}splat:
; CHECK: v_pk_mov_b32 v[2:3], v[0:1], v[0:1]
define <4 x i32> @splat(i32 %x) {
  %first = insertelement <4 x i32> poison, i32 %x, i32 0
  %r = shufflevector <4 x i32> %first, <4 x i32> poison, <4 x i32> zeroinitializer
  ret <4 x i32> %r
}

; The literal needs a register with or without the rule.
; CHECK-LABEL: {{^}}sum_with_literal:
; CHECK: v_xad_u32
define i32 @sum_with_literal(i32 %a, i32 %b, i32 %x, i32 %y) {
  %s = add i32 %a, %b
  %t = xor i32 %x, %y
  %u = add i32 %s, %t
  %r = add i32 %u, 1859775393
  ret i32 %r
}
