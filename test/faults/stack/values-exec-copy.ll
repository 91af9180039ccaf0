; A whole-wave reload from a large frame needs one SGPR for exec, and another for its address.
; RUN: %validate %s gfx1151 -O0 -global-isel

define { i32, i1 } @irreducible(i1 %enter) {
entry:
  %frame = alloca [1050 x float], align 16, addrspace(5)
  br i1 %enter, label %outer, label %inner

outer:
  %unused = phi i1 [ false, %back ], [ false, %entry ]
  br i1 true, label %inner, label %spin

spin:
  br i1 false, label %spin, label %inner

inner:
  %count = phi i32 [ 0, %outer ], [ 0, %spin ], [ 0, %again ], [ 0, %entry ]
  %stop = icmp ult i32 %count, 1
  br i1 %stop, label %done, label %again

again:
  br i1 false, label %inner, label %back

back:
  br label %outer

done:
  ret { i32, i1 } zeroinitializer
}
