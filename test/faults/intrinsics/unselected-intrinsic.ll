; An intrinsic that the GPU lacks is an error with a name, not a crash.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -filetype=null %s 2>&1 | FileCheck %s --check-prefix=NODE
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s --check-prefix=DOT
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null -global-isel %s 2>&1 | FileCheck %s --check-prefix=DOT
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -filetype=null %s 2>&1 | FileCheck %s --check-prefix=LANES

; NODE: in function bytes: no instruction of gfx700 matches PERM
define i32 @bytes(i32 %x, i32 %y, i32 %z) {
  %r = call i32 @llvm.amdgcn.perm(i32 %x, i32 %y, i32 %z)
  ret i32 %r
}

; DOT: in function dot: no instruction of gfx900 matches llvm.amdgcn.sdot4
define i32 @dot(i32 %x, i32 %y, i32 %z) {
  %r = call i32 @llvm.amdgcn.sdot4(i32 %x, i32 %y, i32 %z, i1 false)
  ret i32 %r
}

; LANES: in function lanes: no instruction of gfx906 matches V_PERMLANE64_B32
define i32 @lanes(i32 %x) {
  %r = call i32 @llvm.amdgcn.permlane64(i32 %x)
  ret i32 %r
}
