; To form VOPD pairs, the scheduler does not put each exponential next to its reader.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s --implicit-check-not=s_waitcnt_depctr
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -wavefold=false %s -o - | FileCheck %s --check-prefix=OFF

; CHECK: v_dual_mul_f32
; OFF: s_waitcnt_depctr

define <8 x float> @decay(<8 x float> %state, <8 x float> %rate, <8 x float> %input, float %step, float %x) #0 {
  %one = insertelement <8 x float> poison, float %step, i32 0
  %steps = shufflevector <8 x float> %one, <8 x float> poison, <8 x i32> zeroinitializer
  %first = insertelement <8 x float> poison, float %x, i32 0
  %xs = shufflevector <8 x float> %first, <8 x float> poison, <8 x i32> zeroinitializer
  %power = fmul <8 x float> %rate, %steps
  %factor = call afn <8 x float> @llvm.exp.v8f32(<8 x float> %power)
  %new = fmul <8 x float> %input, %xs
  %r = call <8 x float> @llvm.fma.v8f32(<8 x float> %state, <8 x float> %factor, <8 x float> %new)
  ret <8 x float> %r
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign" }
