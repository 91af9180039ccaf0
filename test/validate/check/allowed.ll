; Each gives something else than a plain reading of its IR, and may.
; RUN: %validate %s gfx900,gfx1201 -O3

; The maximum of a signalling NaN is a NaN, but nnan rules that operand out.
define float @bound(float %x, float %y) {
  %product = fmul nnan nsz float %x, 3.0
  %above = fcmp ugt float %product, %y
  %r = select nnan nsz i1 %above, float %product, float %y
  ret float %r
}

; The store is forwarded to the load, although the hardware may drop it.
define i32 @forwarded(ptr addrspace(1) noalias %base, i32 %x) {
  %resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p1(ptr addrspace(1) %base, i16 0, i32 128, i32 822243328)
  %fat = addrspacecast ptr addrspace(8) %resource to ptr addrspace(7)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(7) %fat, i32 %id
  store i32 %x, ptr addrspace(7) %own
  %r = load i32, ptr addrspace(7) %own
  ret i32 %r
}

; A square is not negative, so the product is fused.
define double @fused(double %x) {
  %square = fmul nnan contract double %x, %x
  %size = call double @llvm.fabs.f64(double %square)
  %r = fadd contract double %size, 1.0
  ret double %r
}

; Lane 25 may be off, but each count is still at most 8.
define <8 x i8> @counts(<4 x i16> %x) {
  %read = call <4 x i16> @llvm.amdgcn.readlane.v4i16(<4 x i16> %x, i32 25)
  %bytes = bitcast <4 x i16> %read to <8 x i8>
  %r = call <8 x i8> @llvm.ctlz.v8i8(<8 x i8> %bytes, i1 false)
  ret <8 x i8> %r
}
