// The same as partitions.cl, through the HIP driver.
//
// DEFINE: %{hip} = clang++ --offload-arch=gfx90a --cuda-device-only \
// DEFINE:   --no-gpu-bundle-output -nogpuinc -nogpulib -O2 -foffload-lto %s
// RUN: %{hip} -o %t.whole
// RUN: %{hip} -Xoffload-linker --lto-partitions=2 -o %t.split
// RUN: llvm-readelf --notes %t.split | FileCheck %s --check-prefix=NOTES
// RUN: wavefold-sim diff %t.whole %t.split | FileCheck %s
//
// NOTES-COUNT-2: amdhsa.kernels:
// CHECK: 3 same, 0 different, 0 not run

template <int Step> __attribute__((global)) void rotate(unsigned *Data) {
  __attribute__((shared)) unsigned Shared[1024];
  unsigned Id = __builtin_amdgcn_workitem_id_x();
  Shared[Id] = Data[Id] * Step;
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  __builtin_amdgcn_s_barrier();
  Data[Id] = Shared[Id / Step];
}

template __attribute__((global)) void rotate<2>(unsigned *);
template __attribute__((global)) void rotate<3>(unsigned *);
template __attribute__((global)) void rotate<5>(unsigned *);
