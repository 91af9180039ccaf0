; At -O0, a VGPR that holds spilled SGPRs at the top of a block gets its own value back only
; after exec is restored.
; RUN: %validate %s gfx908 -O0 -global-isel

define { <32 x i8>, <32 x i8> } @zeros(i1 %c, ptr addrspace(1) %p) {
  br i1 %c, label %store, label %compare
store:
  store <32 x i8> zeroinitializer, ptr addrspace(1) %p, align 16
  ret { <32 x i8>, <32 x i8> } zeroinitializer
compare:
  %unused = icmp ule <32 x i8> zeroinitializer, zeroinitializer
  ret { <32 x i8>, <32 x i8> } zeroinitializer
}
