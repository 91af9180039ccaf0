; Without contract, a product of halves is rounded before a difference of floats.
; RUN: %validate %s gfx803,gfx1010 -global-isel

define float @product_first(half %a, half %b, float %c) #0 {
  %product = fmul half %a, %b
  %wide = fpext half %product to float
  %difference = fsub float %wide, %c
  ret float %difference
}

define float @product_second(half %a, half %b, float %c) #0 {
  %product = fmul half %a, %b
  %wide = fpext half %product to float
  %difference = fsub float %c, %wide
  ret float %difference
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
