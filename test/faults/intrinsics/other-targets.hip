// Without optimisation, the device libraries' code for other GPUs is left out.
// RUN: clang++ --offload-arch=gfx1100 --cuda-device-only -O0 -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not=wave_shl
// RUN: clang++ --offload-arch=gfx1201 --cuda-device-only -O0 -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not=ds_gws

#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>

// CHECK: {{^}}meet:
extern "C" __global__ void meet(int *Flag) {
  *Flag = __syncthreads_or(*Flag);
  cooperative_groups::this_grid().sync();
}
