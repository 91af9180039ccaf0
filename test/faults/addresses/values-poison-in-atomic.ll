; A narrow operand that is poison must not reach the rest of its word.
; RUN: %validate %s gfx900,gfx1151

define void @maximum(ptr addrspace(1) %p, half %x) {
  %v = fptoui half %x to i8
  %old = atomicrmw umax ptr addrspace(1) %p, i8 %v monotonic, align 1
  ret void
}

define void @bits(ptr addrspace(1) %p, float %x) {
  %v = fptoui float %x to i16
  %old = atomicrmw or ptr addrspace(1) %p, i16 %v monotonic, align 2
  ret void
}

define void @exchange(ptr addrspace(1) %p, float %x) {
  %v = fptoui float %x to i8
  %old = load i8, ptr addrspace(1) %p
  %r = cmpxchg ptr addrspace(1) %p, i8 %old, i8 %v monotonic monotonic, align 1
  ret void
}
