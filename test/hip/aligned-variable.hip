// A variable has the alignment that it asks for, even beyond a page.
// RUN: %hipcc --offload-arch=gfx1100 %s -o %t
// RUN: %exec -- %t

#include "expect.h"

constexpr size_t Alignment = 1 << 20;
alignas(Alignment) __device__ int Variable;

__global__ void locate(int **Out) { *Out = &Variable; }

int main() {
  int **Out = managed<int *>();
  locate<<<1, 1>>>(Out);
  OK(hipDeviceSynchronize());
  EXPECT(*Out && reinterpret_cast<size_t>(*Out) % Alignment == 0);
}
