; A widened phi keeps apart two values that one instruction defines.
; RUN: %validate %s gfx900,gfx1100 -global-isel

define i16 @first_or_last(<3 x i16> %triple, i32 %key, ptr addrspace(1) %log) {
entry:
  %first = extractelement <3 x i16> %triple, i32 0
  %last = extractelement <3 x i16> %triple, i32 2
  %negative = icmp slt i32 %key, 0
  br i1 %negative, label %note, label %join

note:
  store volatile i32 0, ptr addrspace(1) %log
  br label %join

join:
  %chosen = phi i16 [ %first, %entry ], [ %last, %note ]
  ret i16 %chosen
}
