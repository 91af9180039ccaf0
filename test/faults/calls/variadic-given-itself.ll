; One call uses the function twice, and is replaced at the first use.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 %s -o - | FileCheck %s

define internal i32 @variadic(ptr %first, ...) noinline {
  ret i32 0
}

; CHECK-LABEL: {{^}}caller:
; CHECK: variadic@rel32@lo
define void @caller() {
  %r = call i32 (ptr, ...) @variadic(ptr null, ptr @variadic)
  %s = call i32 (ptr, ...) @variadic(ptr @variadic, ptr @variadic)
  ret void
}
