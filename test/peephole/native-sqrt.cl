// native_sqrt and half_sqrt are no longer than sqrt, which need not round
// correctly either.
// DEFINE: %{clang} = clang -target amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 \
// DEFINE:   -nogpulib -S -o - %s
// RUN: %{clang} | FileCheck %s --implicit-check-not=v_fma
// RUN: %{clang} -mllvm -wavefold=false | FileCheck %s --check-prefix=OFF

// CHECK-LABEL: {{^}}native:
// CHECK: v_sqrt_f32
// OFF-LABEL: {{^}}native:
// OFF: v_fma_f32
float native(float x) { return native_sqrt(x); }

// CHECK-LABEL: {{^}}half_precise:
// CHECK-COUNT-2: v_sqrt_f32
float2 half_precise(float2 x) { return half_sqrt(x); }
