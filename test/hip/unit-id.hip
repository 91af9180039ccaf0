// Every wave is on the first compute unit.
// RUN: %hipcc --offload-arch=gfx942,gfx1100,gfx1201 %s -o %t
// RUN: echo gfx942 gfx1100 gfx1201 | xargs -n1 | xargs -I@ %exec --mcpu @ -- %t

#include "expect.h"

__global__ void unit(unsigned *Out) { atomicOr(Out, __smid() + 1); }

int main() {
  unsigned *Out = managed<unsigned>();
  unit<<<2, 128>>>(Out);
  OK(hipDeviceSynchronize());
  EXPECT(*Out == 1);
}
