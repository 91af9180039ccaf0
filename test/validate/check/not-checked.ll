; What cannot be checked is never counted as passed, and says why.
; RUN: %exits 2 wavefold-validate %s --mcpu gfx1100 --effort 0.05 | FileCheck %s

; CHECK: outside: not checked: undefined behaviour: `store i32 1, ptr addrspace(5) %p{{.*}}` in @outside
define amdgpu_kernel void @outside(ptr addrspace(1) %out) {
  %a = alloca [2 x i32], addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 2
  store i32 1, ptr addrspace(5) %p
  store i32 1, ptr addrspace(1) %out
  ret void
}

; CHECK: by_zero: not checked: undefined behaviour: `%r = udiv i32 %a, %z` in @by_zero divides by zero
define i32 @by_zero(i32 %a) {
  %z = xor i32 %a, %a
  %r = udiv i32 %a, %z
  ret i32 %r
}

; CHECK: all_poison: not checked: no input made it return or store a defined value
define i32 @all_poison(i32 %a) {
  %r = shl i32 %a, 32
  ret i32 %r
}

; CHECK: calls: not checked: it needs @elsewhere, which is not defined
declare i32 @elsewhere(i32)
define i32 @calls(i32 %a) {
  %r = call i32 @elsewhere(i32 %a)
  ret i32 %r
}

; CHECK: shader: not checked: it is a graphics shader
define amdgpu_ps float @shader(float %a) {
  ret float %a
}

; CHECK: other: not checked: @other is built for gfx803; give --mcpu gfx803
define i32 @other(i32 %a) "target-cpu"="fiji" {
  ret i32 %a
}

; CHECK: assembly: not checked: the interpreter does not support inline assembly
define i32 @assembly(i32 %a) {
  %r = call i32 asm "v_not_b32 $0, $1\0Av_not_b32 $0, $0", "=v,v"(i32 %a)
  ret i32 %r
}

; CHECK: forever: not checked: it runs too long
define i32 @forever(i32 %a) {
  br label %again
again:
  br label %again
}

; CHECK: 0 proved, 0 tested, 0 wrong, 8 not checked
