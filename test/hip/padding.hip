// RUN: %hipcc --offload-arch=gfx1100 %s -o %t
// RUN: %exec --padding 8 -- %t
// RUN: not %exec --padding 4 -- %t 2>&1 | FileCheck %s
// CHECK: a load at address 0x104 is outside the 256 bytes of LDS

#include "expect.h"

__global__ void readBeyond(int *Out, int At) {
  extern __shared__ int Dynamic[];
  *Out = Dynamic[At] + 1;
}

int main() {
  int *Out = managed<int>();
  readBeyond<<<1, 1, 256>>>(Out, 65);
  OK(hipDeviceSynchronize());
  EXPECT(*Out == 1);
}
