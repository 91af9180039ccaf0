; Phis of bytes in nested loops stay valid if one of them takes an argument.
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -amdgpu-late-codegenprepare -S %s | FileCheck %s

; CHECK: store volatile <4 x i8> %a
; CHECK: store volatile <4 x i8> %i
define void @nested(<4 x i8> %arg, i1 %c, i1 %d, ptr addrspace(1) %p) {
entry:
  %l = load <4 x i8>, ptr addrspace(1) %p
  br label %loop
loop:
  %a = phi <4 x i8> [%l, %entry], [%b, %latch]
  store volatile <4 x i8> %a, ptr addrspace(1) %p
  br label %inner
inner:
  %i = phi <4 x i8> [%a, %loop], [%i, %inner]
  store volatile <4 x i8> %i, ptr addrspace(1) %p
  br i1 %d, label %inner, label %mid
mid:
  br i1 %c, label %side, label %latch
side:
  store volatile i8 0, ptr addrspace(1) %p
  br label %latch
latch:
  %b = phi <4 x i8> [%arg, %side], [%i, %mid]
  %v = load volatile i1, ptr addrspace(1) %p
  br i1 %v, label %loop, label %done
done:
  ret void
}
