// A callback that calls exit, as a failed check does, ends the program.
// RUN: %hipcc --offload-arch=gfx1100 %s -o %t
// RUN: %exits 7 %exec -- %t

#include "expect.h"
#include <unistd.h>

__global__ void nothing() {}

int main() {
  alarm(10);
  nothing<<<1, 1>>>();
  OK(hipLaunchHostFunc(nullptr, [](void *) { std::exit(7); }, nullptr));
  OK(hipDeviceSynchronize());
}
