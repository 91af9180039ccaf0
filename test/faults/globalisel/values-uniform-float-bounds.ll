; A uniform float can be bounded by constants where minimum and maximum are scalar.
; RUN: %validate %s gfx1150,gfx1200 -global-isel

define void @between(float inreg %x, ptr addrspace(1) %out) #0 {
  %above = call nnan float @llvm.maxnum.f32(float %x, float 2.0)
  %bounded = call nnan float @llvm.minnum.f32(float %above, float 4.0)
  %sum = fadd float %bounded, %x
  store float %sum, ptr addrspace(1) %out
  ret void
}

define void @saturated(float inreg %x, ptr addrspace(1) %out) #0 {
  %above = call nnan float @llvm.maxnum.f32(float %x, float 0.0)
  %bounded = call nnan float @llvm.minnum.f32(float %above, float 1.0)
  %sum = fadd float %bounded, %x
  store float %sum, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "amdgpu-ieee"="false" }
