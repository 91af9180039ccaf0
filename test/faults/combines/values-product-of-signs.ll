; The product of an odd number of true conditions, each extended to -1, is -1.
; RUN: %validate %s gfx900 --optimize=instcombine

define i32 @odd(<3 x i32> %x) {
  %set = icmp ne <3 x i32> %x, zeroinitializer
  %signs = sext <3 x i1> %set to <3 x i32>
  %r = call i32 @llvm.vector.reduce.mul.v3i32(<3 x i32> %signs)
  ret i32 %r
}

define i32 @even(<2 x i32> %x) {
  %set = icmp ne <2 x i32> %x, zeroinitializer
  %signs = sext <2 x i1> %set to <2 x i32>
  %r = call i32 @llvm.vector.reduce.mul.v2i32(<2 x i32> %signs)
  ret i32 %r
}
