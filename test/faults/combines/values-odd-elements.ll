; Vectors whose elements are not a power of two wide.
; RUN: %validate %s gfx803,gfx1200
; RUN: %validate %s gfx803 -O0

define <3 x i24> @sum(<3 x i24> %a, <3 x i24> %b) {
  %r = add <3 x i24> %a, %b
  ret <3 x i24> %r
}

define <3 x i64> @extend(<3 x i48> %a) {
  %r = sext <3 x i48> %a to <3 x i64>
  ret <3 x i64> %r
}

; An index out of range gives poison, but must not change %out.
define void @insert(i32 inreg %index, ptr addrspace(1) %out) {
  %other = xor i32 %index, -1
  %v = insertelement <4 x i24> zeroinitializer, i24 1, i32 %other
  %narrow = trunc <4 x i24> %v to <4 x i16>
  store <4 x i16> %narrow, ptr addrspace(1) %out
  ret void
}
