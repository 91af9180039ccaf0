; These results differ by lane although their operands are uniform, so each lane reads its own entry of the table.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -mcpu=gfx1030 < %s | FileCheck %s

; CHECK-LABEL: {{^}}image_atomic:
; CHECK: image_atomic_add
; CHECK-NOT: v_readfirstlane
; CHECK: global_load_dword
define i32 @image_atomic(<8 x i32> inreg %image, ptr addrspace(4) inreg %table) {
  %word = call i32 @llvm.amdgcn.image.atomic.add.1d.i32.i32(i32 1, i32 0, <8 x i32> %image, i32 0, i32 0)
  %index = zext i32 %word to i64
  %entry = getelementptr i32, ptr addrspace(4) %table, i64 %index
  %result = load i32, ptr addrspace(4) %entry
  ret i32 %result
}

; CHECK-LABEL: {{^}}private_high_half:
; CHECK: buffer_load_short_d16_hi
; CHECK-NOT: v_readfirstlane
; CHECK: global_load_dword
define i32 @private_high_half(ptr addrspace(5) inreg %p, ptr addrspace(4) inreg %table, i16 inreg %low) {
  %high = load i16, ptr addrspace(5) %p
  %one = insertelement <2 x i16> poison, i16 %low, i32 0
  %pair = insertelement <2 x i16> %one, i16 %high, i32 1
  %word = bitcast <2 x i16> %pair to i32
  %index = zext i32 %word to i64
  %entry = getelementptr i32, ptr addrspace(4) %table, i64 %index
  %result = load i32, ptr addrspace(4) %entry
  ret i32 %result
}

; CHECK-LABEL: {{^}}atomic_flat_load:
; CHECK: flat_load_dword
; CHECK-NOT: v_readfirstlane
; CHECK: global_load_dword
define i32 @atomic_flat_load(ptr inreg %p, ptr addrspace(4) inreg %table) {
  %word = load atomic i32, ptr %p monotonic, align 4
  %index = zext i32 %word to i64
  %entry = getelementptr i32, ptr addrspace(4) %table, i64 %index
  %result = load i32, ptr addrspace(4) %entry
  ret i32 %result
}

; CHECK-LABEL: {{^}}atomic_global_load:
; CHECK: s_load_dword
define i32 @atomic_global_load(ptr addrspace(1) inreg %p, ptr addrspace(4) inreg %table) {
  %word = load atomic i32, ptr addrspace(1) %p monotonic, align 4
  %index = zext i32 %word to i64
  %entry = getelementptr i32, ptr addrspace(4) %table, i64 %index
  %result = load i32, ptr addrspace(4) %entry
  ret i32 %result
}
