; Each marker is a comment until fake-llc replaces it with code.
define amdgpu_kernel void @first() {
  call void asm sideeffect "v_not_b32 v0, v0", "~{v0}"()
  call void asm sideeffect "; GROW", ""()
  ret void
}

define amdgpu_kernel void @second() {
  call void asm sideeffect "v_not_b32 v1, v1\0Av_not_b32 v1, v1", "~{v1}"()
  call void asm sideeffect "v_not_b32 v0, v0", "~{v0}"()
  ret void
}
