; Hints that cannot help are left out, each under its own switch.
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs %s -o -
; RUN: %{llc} | FileCheck %s --check-prefixes=CHECK,ON
; RUN: %{llc} -wavefold=false | FileCheck %s --check-prefixes=CHECK,OFF
; RUN: %{llc} -wavefold-disable=idle-vgpr-release,scalar-reader-delay | FileCheck %s --check-prefixes=CHECK,OFF

; 96 VGPRs still let gfx1100 fill its 16 wave slots.
; CHECK-LABEL: {{^}}limited_by_slots:
; ON-NOT:      s_sendmsg
; OFF:         MSG_DEALLOC_VGPRS
; CHECK:       s_endpgm
; CHECK:       Occupancy: 16
define amdgpu_kernel void @limited_by_slots(ptr addrspace(1) %p) {
  call void asm sideeffect "", "~{v95}"()
  store i32 1, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: {{^}}limited_by_vgprs:
; CHECK:       MSG_DEALLOC_VGPRS
; CHECK:       Occupancy: 12
define amdgpu_kernel void @limited_by_vgprs(ptr addrspace(1) %p) {
  call void asm sideeffect "", "~{v96}"()
  store i32 1, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: {{^}}scalar_reader:
; CHECK:       v_cmp_
; CHECK:       v_cmp_
; OFF-NEXT:    s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT:  s_xor_b32
define i32 @scalar_reader(i32 %a, i32 %b, i32 %c) {
  %x = icmp ult i32 %a, %b
  %y = icmp ult i32 %b, %c
  %z = xor i1 %x, %y
  %r = select i1 %z, i32 %a, i32 %c
  ret i32 %r
}

; CHECK-LABEL: {{^}}vector_reader:
; CHECK:       v_mul_f32
; CHECK-NEXT:  s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT:  v_floor_f32
define float @vector_reader(float %a, float %b) {
  %x = fmul float %a, %b
  %r = call float @llvm.floor.f32(float %x)
  ret float %r
}
