; Data that no instruction takes is an error: no crash, and no atomic of another width.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=null < %s 2>&1 | FileCheck %s --implicit-check-not=error
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=null -global-isel < %s 2>&1 | FileCheck %s --implicit-check-not=error

; CHECK: error: {{.*}} image_short {{.*}}no instruction takes the type of llvm.amdgcn.image.atomic.add.1d.i16
define i16 @image_short(i16 %x, <8 x i32> inreg %image) {
  %r = call i16 @llvm.amdgcn.image.atomic.add.1d.i16.i32(i16 %x, i32 0, <8 x i32> %image, i32 0, i32 0)
  ret i16 %r
}

; A sum of 64 bits would carry from one element into the other.
; CHECK: error: {{.*}} image_pair {{.*}}no instruction takes
define <2 x i32> @image_pair(<2 x i32> %x, <8 x i32> inreg %image) {
  %r = call <2 x i32> @llvm.amdgcn.image.atomic.add.1d.v2i32.i32(<2 x i32> %x, i32 0, <8 x i32> %image, i32 0, i32 0)
  ret <2 x i32> %r
}

; CHECK: error: {{.*}} uniform_shorts {{.*}}no instruction takes
define <2 x i16> @uniform_shorts(<2 x i16> inreg %x, ptr addrspace(8) inreg %buffer) {
  %r = call <2 x i16> @llvm.amdgcn.raw.ptr.buffer.atomic.add.v2i16(<2 x i16> %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret <2 x i16> %r
}

; CHECK: error: {{.*}} half_with_status {{.*}}no instruction takes
define { half, i32 } @half_with_status(ptr addrspace(8) inreg %buffer) {
  %r = call { half, i32 } @llvm.amdgcn.struct.ptr.buffer.load.format.sl_f16i32s(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0, i32 0)
  ret { half, i32 } %r
}

; CHECK: error: {{.*}} three_with_status {{.*}}no instruction takes
define { <3 x half>, i32 } @three_with_status(ptr addrspace(8) inreg %buffer) {
  %r = call { <3 x half>, i32 } @llvm.amdgcn.struct.ptr.buffer.load.sl_v3f16i32s(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0, i32 0)
  ret { <3 x half>, i32 } %r
}

define float @supported(float %x, ptr addrspace(8) inreg %buffer) {
  %r = call float @llvm.amdgcn.raw.ptr.buffer.atomic.swap.f32(float %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret float %r
}
