; No instruction converts a format to or from 8 bits, and a plain access of a byte does not stand in.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s

; CHECK: error: {{.*}} load {{.*}}a formatted access has no 8-bit data
define i8 @load(<4 x i32> inreg %buffer) {
  %r = call i8 @llvm.amdgcn.struct.buffer.load.format.i8(<4 x i32> %buffer, i32 0, i32 0, i32 0, i32 0)
  ret i8 %r
}

; CHECK: error: {{.*}} store {{.*}}a formatted access has no 8-bit data
define void @store(<4 x i32> inreg %buffer, i8 %x) {
  call void @llvm.amdgcn.struct.buffer.store.format.i8(i8 %x, <4 x i32> %buffer, i32 0, i32 0, i32 0, i32 0)
  ret void
}
