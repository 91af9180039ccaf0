; A conversion to bfloat rounds to nearest, also where bfloat is not a legal type.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 < %s | FileCheck %s

; CHECK-LABEL: from_float:
; CHECK: 0x7fff{{,|$}}
; CHECK: s_setpc_b64
define i16 @from_float(float %x) {
  %narrow = fptrunc float %x to bfloat
  %r = bitcast bfloat %narrow to i16
  ret i16 %r
}

; CHECK-LABEL: from_double:
; CHECK: 0x7fff{{,|$}}
; CHECK: s_setpc_b64
define i16 @from_double(double %x) {
  %narrow = fptrunc double %x to bfloat
  %r = bitcast bfloat %narrow to i16
  ret i16 %r
}
