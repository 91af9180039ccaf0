; v_rsq_f32 flushes its operand, so it does not stand for the root of a denormal that is kept.
; RUN: %validate %s gfx900,gfx1100 --optimize=instcombine

define float @inverse_length(i16 %bits) {
  %wide = zext i16 %bits to i32
  %tiny = bitcast i32 %wide to float
  %length = call contract float @llvm.sqrt.f32(float %tiny), !fpmath !{float 3.0}
  %r = call contract float @llvm.amdgcn.rcp.f32(float %length)
  ret float %r
}
