; Both types are s16 to GlobalISel.
; RUN: %validate %s gfx803,gfx1100 -global-isel -global-isel-abort=0

define half @constant() {
  %cast = bitcast bfloat 1.0 to half
  %r = fmul half %cast, 0xH7C00
  ret half %r
}

define bfloat @constrained(bfloat %x, bfloat %y) strictfp {
  %r = call bfloat @llvm.experimental.constrained.fadd.bf16(bfloat %x, bfloat %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret bfloat %r
}
