; Neither selector has the tail calls of -tailcallopt, and neither corrupts the call.
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -tailcallopt -global-isel -global-isel-abort=0 -filetype=null %s 2>&1 | FileCheck %s

declare fastcc i32 @callee(i32)

; CHECK: unsupported required tail call to function callee
define fastcc i32 @caller(i32 %x) {
  %r = tail call fastcc i32 @callee(i32 %x)
  ret i32 %r
}
