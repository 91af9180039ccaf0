; A median that becomes a clamp reads the element that it was given.
; RUN: %validate %s gfx900 -global-isel

define float @loaded(ptr addrspace(1) %p) {
  %v = load volatile <2 x float>, ptr addrspace(1) %p
  %x = extractelement <2 x float> %v, i32 1
  %r = call nnan float @llvm.amdgcn.fmed3.f32(float %x, float 0.0, float 1.0)
  ret float %r
}
