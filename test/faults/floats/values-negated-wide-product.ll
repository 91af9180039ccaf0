; -(a * b) - c is +0 when its terms cancel, also as one mixed fma.
; RUN: %validate %s gfx900,gfx1030
; RUN: %validate %s gfx900,gfx1030 -global-isel

define float @negated_then_widened(half %a, half %b, float %c) #0 {
  %product = fmul contract half %a, %b
  %negated = fneg contract half %product
  %wide = fpext half %negated to float
  %difference = fsub contract float %wide, %c
  ret float %difference
}

define float @widened_then_negated(half %a, half %b, float %c) #0 {
  %product = fmul contract half %a, %b
  %wide = fpext half %product to float
  %negated = fneg contract float %wide
  %difference = fsub contract float %negated, %c
  ret float %difference
}

define float @shared_product(half %a, half %b, float %c, ptr addrspace(1) %out) #0 {
  %product = fmul contract half %a, %b
  %wide = fpext half %product to float
  store float %wide, ptr addrspace(1) %out
  %negated = fneg contract float %wide
  %difference = fsub contract float %negated, %c
  ret float %difference
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
