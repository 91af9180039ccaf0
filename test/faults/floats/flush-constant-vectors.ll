; Where inputs are flushed, a denormal equals 0 in a vector too.
; RUN: opt -passes=instsimplify -S %s | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @flushed(
; CHECK: ret <2 x i1> <i1 true, i1 false>
define <2 x i1> @flushed() "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = fcmp oeq <2 x float> <float 0x36A0000000000000, float 1.0>, zeroinitializer
  ret <2 x i1> %r
}

; CHECK-LABEL: @kept(
; CHECK: ret <2 x i1> zeroinitializer
define <2 x i1> @kept() {
  %r = fcmp oeq <2 x float> <float 0x36A0000000000000, float 1.0>, zeroinitializer
  ret <2 x i1> %r
}
