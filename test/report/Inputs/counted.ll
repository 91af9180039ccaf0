; Inline assembly fixes the code, so that the figures can be counted by eye.
; 5 instructions with s_endpgm, 2 waits, 1 nop; 36 bytes with the literal.
define amdgpu_kernel void @"f<a&b>, g"() #0 {
  call void asm sideeffect "v_mov_b32 v39, 0x12345", "~{v39}"()
  call void asm sideeffect "s_mov_b32 s29, 0", "~{s29}"()
  call void asm sideeffect "s_waitcnt vmcnt(0)\0As_nop 3\0As_waitcnt lgkmcnt(0)", ""()
  call void asm sideeffect "v_not_b32 v0, v0\0Av_not_b32 v0, v0", "~{v0}"()
  ret void
}

attributes #0 = { nounwind }
