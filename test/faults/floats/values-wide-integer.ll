; From 2^128 on, the result is an infinity.
; RUN: %validate %s gfx1030

define float @unsigned(i256 %x) {
  %r = uitofp i256 %x to float
  ret float %r
}

define half @signed(i160 %x) {
  %r = sitofp i160 %x to half
  ret half %r
}
