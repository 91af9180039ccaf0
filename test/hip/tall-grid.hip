// On gfx12, blockIdx.y and blockIdx.z would wrap around at 65,536.
// RUN: %hipcc --offload-arch=gfx1201 %s -o %t
// RUN: %exec -j1 -- %t 2>&1 | FileCheck %s
// CHECK: is not launched: the grid has more than 65536 blocks along y or z

#include "expect.h"

__global__ void last(unsigned *Out) { *Out = blockIdx.y + blockIdx.z; }

int main() {
  unsigned *Out = managed<unsigned>();
  for (const dim3 Grid : {dim3(1, 65537, 1), dim3(1, 1, 65537)}) {
    last<<<Grid, 1>>>(Out);
    EXPECT(hipGetLastError() == hipErrorInvalidConfiguration);
  }
  last<<<dim3(1, 65536, 1), 1>>>(Out);
  OK(hipDeviceSynchronize());
  EXPECT(*Out == 65535);
}
