; The sum is spilled to VGPRs, while the prologue keeps s[30:31] in the lanes of one.
; RUN: %validate %s gfx90a -O0 -global-isel --arguments=divergent

define { i9, i32, <16 x i32>, <16 x i32> } @two_products() {
entry:
  br label %b7

b7:
  %v40 = call <16 x i32> @llvm.amdgcn.mfma.i32.16x16x4i8(i32 0, i32 0, <16 x i32> zeroinitializer, i32 0, i32 0, i32 0)
  %v44 = extractelement <16 x i32> %v40, i64 0
  %v46 = icmp slt i32 %v44, 0
  br i1 %v46, label %b48, label %b49

b49:
  br label %b48

b48:
  %v66 = call <16 x i32> @llvm.amdgcn.mfma.i32.16x16x4i8(i32 0, i32 0, <16 x i32> <i32 32767, i32 59, i32 2, i32 3604535, i32 -1, i32 1916928, i32 -1, i32 -268435457, i32 -262144, i32 -1, i32 -1, i32 128, i32 0, i32 786431, i32 0, i32 -8388608>, i32 0, i32 0, i32 0)
  %v79 = insertvalue { i9, i32, <16 x i32>, <16 x i32> } zeroinitializer, <16 x i32> %v66, 3
  ret { i9, i32, <16 x i32>, <16 x i32> } %v79
}
