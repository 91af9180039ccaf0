; A result that is too large for registers goes through memory. If GlobalISel
; cannot access its type there, it must leave the function to SelectionDAG.
; RUN: %validate %s gfx1100 -global-isel -global-isel-abort=0

define internal <40 x i1> @bits(i40 %x) noinline {
  %r = bitcast i40 %x to <40 x i1>
  ret <40 x i1> %r
}

define i40 @read_bits(i40 %x) {
  %bits = call <40 x i1> @bits(i40 %x)
  %r = bitcast <40 x i1> %bits to i40
  ret i40 %r
}

define { i65, <32 x i32>, i32 } @large(i65 %x, i32 %y) {
  %a = insertvalue { i65, <32 x i32>, i32 } zeroinitializer, i65 %x, 0
  %b = insertvalue { i65, <32 x i32>, i32 } %a, i32 %y, 2
  ret { i65, <32 x i32>, i32 } %b
}
