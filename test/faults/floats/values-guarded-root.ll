; A select gives its NaN as it is, whatever the root beside it gives or promises.
; RUN: %validate %s gfx900

define half @promise(half %x) {
  %root = call nnan half @llvm.sqrt.f16(half %x)
  %negative = fcmp olt half %x, 0.0
  %safe = select i1 %negative, half 0xH7E00, half %root
  %r = call half @llvm.maximum.f16(half %safe, half 1.0)
  ret half %r
}

define i32 @payload(float %x) {
  %root = call float @llvm.sqrt.f32(float %x)
  %negative = fcmp olt float %x, 0.0
  %safe = select i1 %negative, float 0x7FF8123400000000, float %root
  %r = bitcast float %safe to i32
  ret i32 %r
}
