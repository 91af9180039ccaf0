// A group that polls two addresses by turns soon lets later groups run.
// RUN: %hipcc --offload-arch=gfx1100 %s -o %t
// RUN: %exec --max-steps 100000 -- %t

#include "expect.h"

__global__ void meet(unsigned *Arrived, volatile unsigned *GivesUp) {
  atomicAdd(Arrived, 1);
  while (*static_cast<volatile unsigned *>(Arrived) < gridDim.x && !*GivesUp)
    ;
}

int main() {
  unsigned *Arrived = managed<unsigned>();
  meet<<<8, 1>>>(Arrived, managed<unsigned>());
  OK(hipDeviceSynchronize());
  EXPECT(*Arrived == 8);
}
