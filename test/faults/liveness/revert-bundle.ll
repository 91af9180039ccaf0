; When the scheduler takes back a schedule, a GWS operation and its wait, which
; are a bundle, must move as one.
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -O1 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

@first = global <32 x i8> zeroinitializer
@second = global <32 x i8> zeroinitializer
@third = global <32 x i8> zeroinitializer

; CHECK: ds_gws_sema_v gds
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
define amdgpu_kernel void @signal(ptr %unused, ptr %p, ptr %q) {
  %a = load <32 x i8>, ptr @first
  %b = load <32 x i8>, ptr @second
  %c = load <32 x i8>, ptr @third
  call void @llvm.amdgcn.ds.gws.sema.v(i32 0)
  %x = icmp ne <32 x i8> %a, %b
  %y = icmp ne <32 x i8> %a, %c
  store <32 x i1> %x, ptr %p
  store <32 x i1> %y, ptr %q
  ret void
}
