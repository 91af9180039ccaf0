; Only the scalar unit can write M0, so a lane is read into another SGPR first.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx942 < %s | FileCheck %s --implicit-check-not="lane_b32 m0"
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx942 -global-isel < %s | FileCheck %s --implicit-check-not="lane_b32 m0"

; CHECK-LABEL: first:
; CHECK: s_mov_b32 m0, s
define amdgpu_ps void @first(i32 %x) {
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %r)
  ret void
}

; CHECK-LABEL: third:
; CHECK: s_mov_b32 m0, s
define amdgpu_ps void @third(i32 %x) {
  %r = call i32 @llvm.amdgcn.readlane(i32 %x, i32 3)
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %r)
  ret void
}

; CHECK-LABEL: into_lds:
; CHECK: s_mov_b32 m0, s
define amdgpu_ps void @into_lds(ptr addrspace(1) %from, ptr addrspace(3) %to) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  ret void
}

; The scalar addition moves to the vector unit.
; CHECK-LABEL: computed:
; CHECK: s_mov_b32 m0, s
define amdgpu_ps void @computed(float inreg %x) {
  %f = fmul float %x, %x
  %i = bitcast float %f to i32
  %r = add i32 %i, 3
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %r)
  ret void
}
