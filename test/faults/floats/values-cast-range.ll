; Beyond 65,504, the half is an infinity.
; RUN: %validate %s gfx1100 --optimize=instcombine

define float @from_bfloat(bfloat %x) {
  %whole = fptosi bfloat %x to i32
  %half = sitofp i32 %whole to half
  %r = fpext half %half to float
  ret float %r
}

define float @shifted(i8 %x) {
  %wide = zext i8 %x to i32
  %whole = shl i32 %wide, 20
  %half = uitofp i32 %whole to half
  %r = fpext half %half to float
  ret float %r
}
