; An unused operand that becomes undef loses noundef, or the call is undefined.
; RUN: opt -mtriple=amdgcn -mcpu=gfx1030 -passes=instcombine -S < %s | FileCheck %s

; CHECK: @llvm.amdgcn.update.dpp.i32(i32 {{undef|poison}}, i32 noundef %b,
define i32 @dpp(i32 %a, i32 %b) {
  %r = call i32 @llvm.amdgcn.update.dpp.i32(i32 noundef %a, i32 noundef %b, i32 1, i32 15, i32 15, i1 true)
  ret i32 %r
}

; CHECK: @llvm.amdgcn.permlane16.i32(i32 {{undef|poison}}, i32 noundef %b,
define i32 @permlane(i32 %a, i32 %b) {
  %r = call i32 @llvm.amdgcn.permlane16.i32(i32 noundef %a, i32 noundef %b, i32 1, i32 2, i1 true, i1 true)
  ret i32 %r
}

; CHECK: @llvm.amdgcn.exp.f32(i32 0, i32 7, float %a, float %a, float %a, float {{undef|poison}},
define void @export(float %a) {
  call void @llvm.amdgcn.exp.f32(i32 0, i32 7, float %a, float %a, float %a, float noundef %a, i1 true, i1 false)
  ret void
}
