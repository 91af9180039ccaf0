; These look like wrong code, but the fault is the program's.
; RUN: %exits 2 wavefold-validate %s --mcpu gfx1100 --effort 0.05 --llc-flags=-global-isel \
; RUN:   | FileCheck %s

; The descriptor does not cover the store.
; CHECK-DAG: past_lds: not checked: undefined behaviour: `store i64 1, ptr addrspace(3) @word
@word = addrspace(3) global i32 poison, align 8
define amdgpu_kernel void @past_lds() {
  store i64 1, ptr addrspace(3) @word
  ret void
}

; That calling convention passes no ID.
; CHECK-DAG: graphics_id: not checked: the interpreter does not support an input of the kernel
define amdgpu_gfx i32 @graphics_id() {
  %r = call i32 @llvm.amdgcn.workitem.id.x()
  ret i32 %r
}

; CHECK-DAG: shared: not checked: all lanes would share the LDS of its inreg pointer
define void @shared(ptr addrspace(3) inreg %p) {
  store i32 1, ptr addrspace(3) %p
  ret void
}

; CHECK: 0 proved, 0 tested, 0 wrong, 3 not checked
