; A loop of one block that ends with a directed conversion must set the usual rounding again for its next round.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

; CHECK: .LBB0_1:
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, {{[12]}}), 0
; CHECK: v_add_f64
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 1
; CHECK: v_cvt_f16_f32
; CHECK: s_cbranch_scc{{[01]}} .LBB0_1
define void @sums(ptr addrspace(1) %out, double %a, i32 inreg %n) {
entry:
  %first = fadd double %a, %a
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %last = phi double [ %first, %entry ], [ %sum, %loop ]
  %sum = fadd double %last, 0.1
  %float = fptrunc double %sum to float
  %half = call half @llvm.fptrunc.round.f16.f32(float %float, metadata !"round.upward")
  store volatile half %half, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done

done:
  ret void
}
