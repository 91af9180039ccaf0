; Casts of constant vectors, where neither element is a multiple of the other.
; RUN: %validate %s gfx900,gfx1100

define { i8, <32 x i7>, <32 x i7> } @returned() {
  ret { i8, <32 x i7>, <32 x i7> } { i8 0, <32 x i7> splat (i7 3), <32 x i7> splat (i7 1) }
}

define void @stored(ptr addrspace(1) %out) {
  store <4 x i24> <i24 1, i24 2, i24 3, i24 4>, ptr addrspace(1) %out
  ret void
}

define <3 x i32> @widened() {
  %r = bitcast <4 x i24> <i24 1, i24 2, i24 3, i24 4> to <3 x i32>
  ret <3 x i32> %r
}

define <2 x i48> @narrow_source() {
  %r = bitcast <3 x i32> <i32 1, i32 2, i32 3> to <2 x i48>
  ret <2 x i48> %r
}
