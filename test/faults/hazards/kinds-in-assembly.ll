; Inline assembly has the hazards of the instructions in its text.
; DEFINE: %{check} = llc -mtriple=amdgcn-amd-amdhsa -filetype=obj %s -o %t.o
; DEFINE: %{rest} = && ld.lld -shared %t.o -o %t.hsaco && wavefold-validate %t.hsaco
; RUN: %{check} -mcpu=gfx900 %{rest}
; RUN: %{check} -mcpu=gfx942 %{rest}
; RUN: %{check} -mcpu=gfx1100 -mattr=+wavefrontsize64 %{rest}
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s

; CHECK-LABEL: reads_estimate:
; CHECK: v_rcp_f32
; CHECK-NEXT: s_nop 0
define float @reads_estimate(float %x) {
  %e = call float @llvm.amdgcn.rcp.f32(float %x)
  %r = call float asm "v_add_f32 $0, $1, $1", "=v,v"(float %e)
  ret float %r
}

define float @makes_estimate(float %x) {
  %e = call float asm "v_exp_f32 $0, $1", "=v,v"(float %x)
  %r = fadd float %e, %x
  ret float %r
}

; CHECK-LABEL: moves_rows:
; CHECK: v_add_f32
; CHECK-NEXT: s_nop 1
define float @moves_rows(float %x) {
  %s = fadd float %x, 1.0
  %r = call float asm "v_mov_b32_dpp $0, $1 row_shr:1", "=v,v"(float %s)
  ret float %r
}

; CHECK-LABEL: reads_lane:
; CHECK: v_readfirstlane_b32
; CHECK-NEXT: s_nop 3
define i32 @reads_lane(i32 %x, i32 %y) {
  %lane = call i32 @llvm.amdgcn.readfirstlane(i32 %y)
  %r = call i32 asm "v_readlane_b32 $0, $1, $2", "=s,v,s"(i32 %x, i32 %lane)
  ret i32 %r
}

define i32 @names_lane(i32 %x, i32 %y) {
  %lane = call i32 asm "v_readfirstlane_b32 $0, $1", "=s,v"(i32 %y)
  %r = call i32 @llvm.amdgcn.readlane(i32 %x, i32 %lane)
  ret i32 %r
}

; CHECK-LABEL: loads:
; CHECK: v_readfirstlane_b32
; CHECK: s_nop
; CHECK: buffer_load_dword
define i32 @loads(<4 x i32> inreg %buffer, i32 %y) {
  %offset = call i32 @llvm.amdgcn.readfirstlane(i32 %y)
  %r = call i32 asm "buffer_load_dword $0, off, $1, $2\0As_waitcnt vmcnt(0)", "=v,s,s"(<4 x i32> %buffer, i32 %offset)
  ret i32 %r
}

define i32 @after_join(i32 %x, i1 %skips, ptr addrspace(1) %p) {
entry:
  br i1 %skips, label %join, label %work
work:
  store i8 0, ptr addrspace(1) %p
  br label %join
join:
  %a = phi i32 [ 0, %work ], [ 1, %entry ]
  %r = call i32 asm "v_xor_b32 $0, $1, $2", "=v,v,v"(i32 %a, i32 77)
  ret i32 %r
}

; A comment is no instruction.
; CHECK-LABEL: only_comment:
; CHECK-NOT: s_nop
; CHECK: s_setpc_b64
define void @only_comment(float %x) {
  %e = call float @llvm.amdgcn.rcp.f32(float %x)
  call void asm sideeffect "; v_add_f32 $0", "v"(float %e)
  ret void
}
