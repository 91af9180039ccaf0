; An i1 is a mask of lanes in SGPRs, so it cannot be a "v" operand of assembly.
; RUN: not llc -mtriple=amdgcn -mcpu=gfx1100 < %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=error

; CHECK: error: couldn't allocate input reg for constraint 'v'
define i32 @input(i32 %x) {
  %c = icmp eq i32 %x, 3
  %r = call i32 asm "v_mov_b32 $0, $1", "=v,v"(i1 %c)
  ret i32 %r
}

; CHECK: error: couldn't allocate output register for constraint 'v'
define i1 @output() {
  %r = call i1 asm "v_mov_b32 $0, 1", "=v"()
  ret i1 %r
}
