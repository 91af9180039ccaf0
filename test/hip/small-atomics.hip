// An atomic on 8 or 16 bits works on the whole dword, which may end outside.
// RUN: %hipcc --offload-arch=gfx942,gfx1100 %s -o %t
// RUN: %exec --mcpu gfx942 -- %t
// RUN: %exec --mcpu gfx1100 -- %t

// One that changes a byte outside is still a fault.
// RUN: not %exec -- %t wide 2>&1 | FileCheck %s
// CHECK: kernel 'wide(int*)': an atomic {{.*}} (6 bytes, {{.*}} at offset 4

#include "expect.h"

__global__ void count(char *Bytes, short *Shorts) {
  __shared__ short Local[3];
  const unsigned Own = threadIdx.x;
  if (Own < 3)
    Local[Own] = 0;
  __syncthreads();
  __atomic_fetch_add(Bytes + Own % 10, 1, __ATOMIC_RELAXED);
  __atomic_fetch_add(Local + Own % 3, 1, __ATOMIC_RELAXED);
  __syncthreads();
  __atomic_fetch_add(Shorts + 2, Local[2], __ATOMIC_RELAXED);
}

__global__ void wide(int *Out) { atomicAdd(Out + 1, 1 << 16); }

int main(int Argc, char **) {
  char *Bytes = managed<char>(10);
  short *Shorts = managed<short>(3);
  if (Argc > 1)
    wide<<<1, 1>>>(reinterpret_cast<int *>(Shorts));
  count<<<1, 90>>>(Bytes, Shorts);
  OK(hipDeviceSynchronize());
  EXPECT(Bytes[9] == 9 && Shorts[2] == 90 * 30);
}
