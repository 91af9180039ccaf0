; The nsz of a negation says nothing of the other users of a legacy product.
; RUN: %validate %s gfx900
; RUN: %validate %s gfx900 -global-isel

define float @shared(float %a, float %b, float %c, ptr addrspace(1) %p) {
  %s = call float @llvm.amdgcn.fmul.legacy(float %a, float %b)
  %n = fneg nsz float %s
  %m = fmul float %s, %c
  store float %n, ptr addrspace(1) %p
  ret float %m
}
