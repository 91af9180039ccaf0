; A comparison of integers has no modifier for the sign.
; RUN: %validate %s gfx90a -global-isel

define i64 @magnitude(float %x, float %y) {
  %size = call float @llvm.fabs.f32(float %x)
  %minus = fneg float %y
  %a = bitcast float %size to i32
  %b = bitcast float %minus to i32
  %r = call i64 @llvm.amdgcn.icmp.i64.i32(i32 %a, i32 %b, i32 35)
  ret i64 %r
}
