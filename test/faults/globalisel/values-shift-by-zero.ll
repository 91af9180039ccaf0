; A sign extension that is shifted by 0 stays a sign extension.
; RUN: %validate %s gfx900 -global-isel -O0

define void @signed_pair(ptr addrspace(1) %p, i32 %x) {
  %wide = sext i32 %x to i96
  %pair = insertelement <2 x i96> zeroinitializer, i96 %wide, i32 0
  store <2 x i96> %pair, ptr addrspace(1) %p
  ret void
}
