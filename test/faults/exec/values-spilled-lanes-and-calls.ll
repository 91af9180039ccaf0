; No VGPR survives the calls, so none can be kept for spilled SGPRs.
; RUN: %validate %s gfx908 -O3 --arguments=divergent --seed=5180 --function=f16
target triple = "amdgcn-amd-amdhsa"
define hidden i32 @f16.callee7(<12 x i32> %a1, <12 x i32> %a2, { i8, i32 } %a3) #0 {
entry:
  %v4 = extractvalue { i8, i32 } %a3, 1
  %v5 = extractelement <12 x i32> %a2, i32 11
  %v6 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v5, i32 %v4)
  %v7 = extractvalue { i32, i1 } %v6, 0
  %v8 = extractvalue { i32, i1 } %v6, 1
  %v9 = zext i1 %v8 to i32
  %v10 = add i32 -1, %v9
  %v11 = xor i32 %v10, %v7
  %v12 = mul i32 %v7, %v11
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v13 = extractelement <12 x i32> %a1, i32 4
  %v14 = add i32 %v12, %v13
  %v15 = extractelement <12 x i32> %a2, i32 10
  %v16 = sub i32 %v14, %v15
  %v17 = add i32 %v16, %v4
  ret i32 %v17
}
define hidden zeroext i1 @f16.callee24({ i8, i16 } %a1, i65 %a3, i1 %a4) #0 {
entry:
  %v2 = extractvalue { i8, i16 } %a1, 1
  %v5 = trunc i65 %a3 to i32
  %v6 = icmp slt i32 %v5, 1056964608
  %v7 = icmp ugt i32 %v5, -65532
  %v8 = xor i1 %v7, %v6
  %v9 = or i1 %v8, true
  %v10 = trunc i16 %v2 to i1
  %v11 = or i1 %v9, %v10
  %v12 = trunc i65 %a3 to i1
  %v13 = xor i1 %v11, %v12
  %v14 = xor i1 %v13, %a4
  ret i1 %v14
}
define hidden i32 @f16.callee35(ptr addrspace(5) byval(i32) %a1) #0 {
entry:
  %v2 = load i32, ptr addrspace(5) %a1, align 4
  store volatile i32 914292224, ptr addrspace(5) %a1, align 4
  %v3 = mul i32 %v2, -781832666
  %v4 = add i32 %v3, %v2
  ret i32 %v4
}
define hidden i32 @f16.callee36(ptr addrspace(5) byval(i32) %a1) #0 {
entry:
  %v2 = load i32, ptr addrspace(5) %a1, align 4
  store volatile i32 -1, ptr addrspace(5) %a1, align 4
  %v3 = icmp eq i32 %v2, 0
  %v4 = call i32 @llvm.ctlz.i32(i32 %v2, i1 false)
  %v5 = select i1 %v3, i32 -1, i32 %v4
  %v6 = xor i32 %v5, -1
  %v7 = zext i1 %v3 to i32
  %v8 = xor i32 %v7, -1
  %v9 = and i32 %v8, %v6
  %v10 = xor i32 %v9, %v2
  ret i32 %v10
}
define hidden zeroext i1 @f16.callee60(i1 zeroext %a1) #0 {
entry:
  %v2 = xor i1 %a1, %a1
  %v3 = and i1 %v2, %v2
  %v4 = and i1 %v3, %v3
  %v5 = xor i1 %v4, %a1
  ret i1 %v5
}
define hidden i16 @f16.callee91(i16 zeroext %a1, i32 %a2) #0 {
entry:
  %v3 = insertelement <2 x i16> <i16 -16442, i16 -2048>, i16 %a1, i32 0
  %v4 = bitcast i32 %a2 to <2 x i16>
  %v5 = and <2 x i16> %v4, <i16 15, i16 15>
  %v6 = shl <2 x i16> %v3, %v5
  %v7 = sub <2 x i16> zeroinitializer, %v4
  %v8 = and <2 x i16> %v7, <i16 15, i16 15>
  %v9 = lshr <2 x i16> %v3, %v8
  %v10 = or <2 x i16> %v9, %v6
  %v11 = xor <2 x i16> %v4, %v10
  %v12 = extractelement <2 x i16> %v11, i32 1
  %v13 = xor i16 %v12, %a1
  %v14 = trunc i32 %a2 to i16
  %v15 = xor i16 %v13, %v14
  ret i16 %v15
}
define hidden { i8, i32 } @f16.callee113(<12 x i32> %a1, <12 x i32> %a2, i32 %a3) #0 {
entry:
  %v4 = bitcast i32 %a3 to float
  %v5 = fneg float %v4
  %v6 = bitcast float %v5 to i32
  %v7 = call i32 @llvm.ctlz.i32(i32 %v6, i1 false)
  %v8 = call i32 @llvm.umin.i32(i32 %v7, i32 -16384)
  %v9 = call i32 @llvm.umax.i32(i32 %v8, i32 690563369)
  %v10 = extractelement <12 x i32> %a1, i32 0
  %v11 = add i32 %v9, %v10
  %v12 = extractelement <12 x i32> %a2, i32 7
  %v13 = add i32 %v11, %v12
  %v14 = add i32 %v13, %a3
  %v15 = insertvalue { i8, i32 } zeroinitializer, i32 %v14, 1
  ret { i8, i32 } %v15
}
define { i32, float } @f16(ptr addrspace(4) noalias readonly align 16 %a1, i32 %a8, i8 %a9, float %a14, i32 %a16, float %a18, ptr addrspace(1) noalias align 64 %a19, i32 %a25, i8 %a31, i32 %a38, i1 %a48, i1 %a62, i16 %a90, i32 %a106) #1 {
entry:
  %v39 = alloca i32, align 16, addrspace(5)
  %v2 = load volatile i32, ptr addrspace(4) %a1, align 16
  %v3 = getelementptr i8, ptr addrspace(4) %a1, i64 16
  %v4 = load volatile i32, ptr addrspace(4) %v3, align 16
  %v5 = getelementptr inbounds i8, ptr addrspace(4) %a1, i64 32
  %v6 = load volatile i32, ptr addrspace(4) %v5, align 16
  %v10 = and i8 %a9, 7
  %v20 = call i32 @llvm.amdgcn.workitem.id.x()
  %v21 = zext i32 %v20 to i64
  %v22 = getelementptr [1024 x i8], ptr addrspace(1) %a19, i64 %v21
  switch i8 %v10, label %b23 [
    i8 3, label %b12
    i8 5, label %b15
    i8 2, label %b23
    i8 1, label %b12
  ]
b12:                                              ; preds = %entry, %entry
  %v13 = add i32 %v6, %v2
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30},~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  br label %b11
b15:                                              ; preds = %entry
  %v17 = sub i32 %a16, -1073741803
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30}"()
  store float %a18, ptr addrspace(1) %v22, align 4
  br label %b11
b23:                                              ; preds = %entry, %entry
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30},~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v26 = icmp sgt i32 %a25, 1245185
  %v28 = and i32 %a16, 3
  %v37 = select i1 %v26, ptr @f16.callee35, ptr @f16.callee36
  store i32 %a38, ptr addrspace(5) %v39, align 4
  %v40 = call i32 %v37(ptr addrspace(5) byval(i32) %v39)
  switch i32 %v28, label %b59 [
    i32 3, label %b30
    i32 0, label %b59
    i32 1, label %b64
  ]
b30:                                              ; preds = %b23
  %v32 = and i8 %a31, 7
  switch i8 %v32, label %b34 [
    i8 4, label %b34
    i8 5, label %b43
    i8 0, label %b34
  ]
b34:                                              ; preds = %b30, %b30, %b30
  %v41 = xor i32 %v40, -1
  %v42 = getelementptr inbounds i8, ptr addrspace(1) %v22, i64 4
  store i32 %v41, ptr addrspace(1) %v42, align 4
  br label %b33
b43:                                              ; preds = %b30
  %v44 = xor i32 %v4, %v40
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30}"()
  br label %b33
b33:                                              ; preds = %b43, %b34
  %v45 = phi i32 [ %v41, %b34 ], [ %v44, %b43 ]
  %v46 = call i32 @llvm.smax.i32(i32 %v45, i32 %v40)
  %v47 = and i32 %v46, 3
  br label %b52
b52:                                              ; preds = %b52, %b33
  %v49 = phi i32 [ 0, %b33 ], [ %v55, %b52 ]
  %v50 = phi i1 [ %a48, %b33 ], [ %v53, %b52 ]
  %v53 = or i1 %v50, %v50
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v54 = icmp ult i32 %v49, %v47
  %v55 = add i32 %v49, 1
  br i1 %v54, label %b52, label %b51
b51:                                              ; preds = %b52
  %v56 = phi i1 [ %v50, %b52 ]
  %v57 = icmp ult i32 %v49, -1073741825
  %v58 = and i1 %v56, %v57
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30}"()
  br label %b29
b59:                                              ; preds = %b23, %b23
  %v61 = tail call zeroext i1 @f16.callee60(i1 zeroext %v26)
  %v63 = xor i1 %v61, %a62
  br label %b29
b64:                                              ; preds = %b23
  %v65 = xor i1 %a62, false
  %v66 = getelementptr inbounds i8, ptr addrspace(1) %v22, i64 8
  store float %a14, ptr addrspace(1) %v66, align 4
  br label %b29
b29:                                              ; preds = %b64, %b59, %b51
  %v67 = phi i1 [ %v58, %b51 ], [ %v63, %b59 ], [ %v65, %b64 ]
  %v68 = phi float [ 0xBFDF813940000000, %b51 ], [ %a14, %b59 ], [ %a14, %b64 ]
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v69 = getelementptr i8, ptr addrspace(1) %v22, i64 12
  store float %v68, ptr addrspace(1) %v69, align 4
  br i1 %v26, label %b27, label %b70
b70:                                              ; preds = %b29
  br label %b74
b74:                                              ; preds = %b76, %b70
  %v71 = phi i32 [ 0, %b70 ], [ %v82, %b76 ]
  %v72 = phi i1 [ %a62, %b70 ], [ %v78, %b76 ]
  %v75 = xor i1 %v72, %v72
  br i1 %a48, label %b73, label %b76
b76:                                              ; preds = %b74
  %v77 = icmp ult i32 %v71, 1
  %v78 = or i1 %v77, %v75
  %v79 = sext i1 %v78 to i8
  %v80 = getelementptr inbounds i8, ptr addrspace(1) %v22, i64 16
  store i8 %v79, ptr addrspace(1) %v80, align 1
  %v81 = icmp ult i32 %v71, 3
  %v82 = add i32 %v71, 1
  br i1 %v81, label %b74, label %b73
b73:                                              ; preds = %b76, %b74
  %v83 = phi i1 [ %v72, %b74 ], [ %v78, %b76 ]
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v84 = and i1 %v83, %v67
  %v85 = sext i1 %v84 to i8
  %v86 = getelementptr inbounds i8, ptr addrspace(1) %v22, i64 17
  store i8 %v85, ptr addrspace(1) %v86, align 1
  br label %b27
b27:                                              ; preds = %b73, %b29
  %v87 = phi i1 [ %v67, %b29 ], [ %v84, %b73 ]
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30},~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  br i1 %v87, label %b89, label %b95
b89:                                              ; preds = %b27
  %v92 = call i16 @f16.callee91(i16 zeroext %a90, i32 %a16)
  %v93 = add i16 %a90, %v92
  %v94 = getelementptr i8, ptr addrspace(1) %v22, i64 18
  store i16 %v93, ptr addrspace(1) %v94, align 2
  br label %b88
b95:                                              ; preds = %b27
  %v96 = add i16 %a90, %a90
  br label %b88
b88:                                              ; preds = %b95, %b89
  %v97 = phi i16 [ %v93, %b89 ], [ %v96, %b95 ]
  %v98 = phi i1 [ %v26, %b89 ], [ %v87, %b95 ]
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v99 = select i1 %v98, i16 %v97, i16 %a90
  %v100 = insertvalue { i8, i16 } zeroinitializer, i16 %v99, 1
  %v101 = call zeroext i1 @f16.callee24({ i8, i16 } %v100, i65 17592186044416, i1 false)
  br i1 %v101, label %b103, label %b102
b103:                                             ; preds = %b88
  br i1 %a48, label %b108, label %b105
b105:                                             ; preds = %b103
  %v107 = xor i32 %a106, 16
  br label %b104
b108:                                             ; preds = %b103
  br i1 %v87, label %b110, label %b112
b110:                                             ; preds = %b108
  %v111 = xor i32 %v40, %v28
  br label %b109
b112:                                             ; preds = %b108
  %v114 = call { i8, i32 } @f16.callee113(<12 x i32> zeroinitializer, <12 x i32> zeroinitializer, i32 %v6)
  %v115 = extractvalue { i8, i32 } %v114, 1
  %v116 = add i32 %v115, %a16
  %v117 = getelementptr i8, ptr addrspace(1) %v22, i64 20
  store i32 %v116, ptr addrspace(1) %v117, align 4
  br label %b109
b109:                                             ; preds = %b112, %b110
  %v118 = phi i32 [ %v111, %b110 ], [ %v116, %b112 ]
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30},~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v119 = xor i32 %v118, 2003697709
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  br label %b104
b104:                                             ; preds = %b109, %b105
  %v120 = phi i32 [ %v107, %b105 ], [ %v119, %b109 ]
  %v121 = phi i32 [ %a38, %b105 ], [ -1036326764, %b109 ]
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30},~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v122 = getelementptr inbounds i8, ptr addrspace(1) %v22, i64 24
  store i32 %v121, ptr addrspace(1) %v122, align 4
  %v123 = xor i32 %v120, 32256
  br label %b102
b102:                                             ; preds = %b104, %b88
  %v124 = phi i32 [ 2103032292, %b88 ], [ %v123, %b104 ]
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15},~{v16},~{v17},~{v18},~{v19},~{v20},~{v21},~{v22},~{v23},~{v24},~{v25},~{v26},~{v27},~{v28},~{v29},~{v30},~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{vcc}"()
  %v125 = sub i32 %v124, 16
  %v126 = getelementptr i8, ptr addrspace(1) %v22, i64 28
  store i32 %v125, ptr addrspace(1) %v126, align 4
  br label %b11
b11:                                              ; preds = %b102, %b15, %b12
  %v127 = phi i32 [ %v13, %b12 ], [ %v17, %b15 ], [ %v125, %b102 ]
  %v128 = phi float [ %a14, %b12 ], [ %a18, %b15 ], [ %a18, %b102 ]
  %v129 = add i32 %a8, %v127
  %v130 = insertvalue { i8, i32 } zeroinitializer, i32 %v129, 1
  %v131 = call i32 @f16.callee7(<12 x i32> zeroinitializer, <12 x i32> zeroinitializer, { i8, i32 } %v130)
  %v132 = add i32 %v131, %v2
  %v133 = sub i32 %v132, %v4
  %v134 = sub i32 %v133, %v6
  %v135 = insertvalue { i32, float } poison, i32 %v134, 0
  %v136 = insertvalue { i32, float } %v135, float %v128, 1
  ret { i32, float } %v136
}
declare noundef i32 @llvm.amdgcn.workitem.id.x() #2
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2
declare i32 @llvm.smax.i32(i32, i32) #2
declare i32 @llvm.umax.i32(i32, i32) #2
declare i32 @llvm.umin.i32(i32, i32) #2
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32) #2
attributes #0 = { noinline }
attributes #1 = { "amdgpu-num-sgpr"="56" "amdgpu-num-vgpr"="40" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
