; The operand of s_bfe has a class already, and cannot take that of its source.
; RUN: %validate %s gfx1100 -O3 -global-isel

define amdgpu_kernel void @field(i16 %x, ptr addrspace(1) %out) {
  %positive = call i16 @llvm.umax.i16(i16 %x, i16 1)
  %masked = and i16 %positive, -4
  %quarter = lshr i16 %masked, 2
  %r = sext i16 %quarter to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}
