// Each kernel has one bottleneck, which the profile must name and price.
// RUN: clang -target amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -g %s -o %t.gfx90a
// RUN: clang -target amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 %s -o %t.gfx1100
// RUN: clang -target amdgcn-amd-amdhsa -mcpu=gfx942 -O2 %s -o %t.gfx942
// RUN: %python %S/../Inputs/profiles.py %t.gfx90a %t.gfx1100 %t.gfx942

// It saves nothing.
// RUN: rm -f %t.out
// DEFINE: %{chain} = --kernel chain --grid 64 --block 64 --arg out:%t.out:256
// RUN: wavefold-sim profile %t.gfx90a %{chain} u32:1000 --top 1 | FileCheck %s
// RUN: not ls %t.out

// RUN: clang -target amdgcn-amd-amdhsa -mcpu=gfx900 -O2 %s -o %t.gfx900
// RUN: not wavefold-sim profile %t.gfx900 %{chain} u32:1 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TARGET
// TARGET: error: there is no model of time for gfx900; there is for gfx90a,

// CHECK: kernel 'chain': {{[0-9.]+}} us modelled, on one Instinct MI210
// CHECK-NEXT: waves on a SIMD: 1, limited by the size of the grid
// CHECK: by line:
kernel void chain(global float *Data, uint Count) {
  float X = Data[get_global_id(0)];
  for (uint N = 0; N < Count; N += 100)
#pragma unroll
    for (uint M = 0; M < 100; ++M)
      // CHECK-NEXT: profile.cl:[[@LINE+1]] [issue
      X = fma(X, X, X);
  Data[get_global_id(0)] = X;
}

kernel void banks(global float *Data, uint Stride) {
  volatile local float Tile[2048];
  const uint At = get_local_id(0) * Stride % 2048;
#pragma unroll
  for (uint N = 0; N < 200; ++N)
    Tile[At] = N;
}

kernel void copy(global float *Data, uint Stride) {
  Data[get_global_id(0) * Stride] += 1;
}

// Two neighbouring groups take pieces of Width words in turn.
kernel void pieces(global float *Data, uint Width) {
  const uint Group = get_group_id(0), Item = get_local_id(0);
  const uint Within = Item & (Width - 1);
  Data[Group / 2 * 512 + (Item - Within) * 2 + Group % 2 * Width + Within] += 1;
}
