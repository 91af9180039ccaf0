; A funnel shift of over 64 bits takes its amount modulo a width that is no power of two.
; RUN: %validate %s gfx900

define i72 @left(i72 %high, i72 %low, i72 %n) {
  %r = call i72 @llvm.fshl.i72(i72 %high, i72 %low, i72 %n)
  ret i72 %r
}

define i96 @right(i96 %high, i96 %low, i96 %n) {
  %r = call i96 @llvm.fshr.i96(i96 %high, i96 %low, i96 %n)
  ret i96 %r
}
