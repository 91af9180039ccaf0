; The result of a dot product needs three wait states, also if inline assembly computes it.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t.hsaco && wavefold-validate %t.hsaco

; A chain of sums needs none.
; CHECK-LABEL: chain:
; CHECK: v_dot2_f32_f16
; CHECK-NOT: s_nop
; CHECK: v_dot2_f32_f16
; CHECK: s_nop 2
; CHECK-NEXT: v_add_f32
define float @chain(float %sum, i32 %a, i32 %b) {
  %one = call float asm sideeffect "v_dot2_f32_f16 $0, $1, $2, $0", "=v,v,v,0"(i32 %a, i32 %b, float %sum)
  %two = call float asm sideeffect "v_dot2_f32_f16 $0, $1, $2, $0", "=v,v,v,0"(i32 %b, i32 %b, float %one)
  %r = fadd float %two, 1.0
  ret float %r
}

; CHECK-LABEL: as_factor:
; CHECK: v_dot4_i32_i8
; CHECK: s_nop 2
; CHECK: v_dot4_i32_i8
define i32 @as_factor(i32 %sum, i32 %a) {
  %one = call i32 asm "v_dot4_i32_i8 $0, $0, $1, $0", "=v,v,0"(i32 %a, i32 %sum)
  %two = call i32 asm "v_dot4_i32_i8 $0, $0, $1, $0", "=v,v,0"(i32 %a, i32 %one)
  ret i32 %two
}

; CHECK-LABEL: another_kind:
; CHECK: v_dot4_i32_i8
; CHECK: s_nop 2
; CHECK: v_dot4_u32_u8
define i32 @another_kind(i32 %sum, i32 %a) {
  %one = call i32 asm "v_dot4_i32_i8 $0, $1, $1, $2", "=v,v,v"(i32 %a, i32 %sum)
  %two = call i32 asm "v_dot4_u32_u8 $0, $1, $1, $2", "=v,v,v"(i32 %a, i32 %one)
  ret i32 %two
}

; The caller may read the result at once.
; CHECK-LABEL: returns_it:
; CHECK: v_dot4_u32_u8
; CHECK: s_nop 1
; CHECK-NEXT: s_setpc_b64
define i32 @returns_it(i32 %x, i32 %y) {
  %r = call i32 asm "v_dot4_u32_u8 $0, $1, $2, $1", "=v,0,v"(i32 %x, i32 %y)
  ret i32 %r
}
