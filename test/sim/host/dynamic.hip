// What OpenCL cannot express: recursion, calls through pointers, variables of the
// code object, a struct by value and dynamic shared memory.

// RUN: %python -c "import struct; open(r'%t.pair', 'wb').write(struct.pack('<ii', 7, 1))"
// DEFINE: %{flags} =
// DEFINE: %{check} = clang -xhip --cuda-device-only --no-gpu-bundle-output -nogpulib \
// DEFINE:   -nogpuinc -O2 %{flags} %s -o %t && \
// DEFINE:   wavefold-sim run %t --kernel k --grid 3 --block 3 \
// DEFINE:     --arg out:%t.out:12 in:%t.pair local:12 --print 0:i32 | FileCheck %s

// REDEFINE: %{flags} = --offload-arch=gfx90a
// RUN: %{check}
// REDEFINE: %{flags} = --offload-arch=gfx1100
// RUN: %{check}

// Lane N stores 100 plus the result of lane 2 - N: fib(9), 8 * 8 and fib(7).
// CHECK:      arg0[0] = 134
// CHECK-NEXT: arg0[1] = 164
// CHECK-NEXT: arg0[2] = 113

#define __device__ __attribute__((device))

__device__ int fibonacci(int N) {
  return N < 2 ? N : fibonacci(N - 1) + fibonacci(N - 2);
}
__device__ int square(int N) { return N * N; }
__device__ int (*Functions[])(int) = {fibonacci, square};
__device__ int Bias = 99;
extern __attribute__((shared)) int Shared[];

struct Pair {
  int First, Step;
};

extern "C" __attribute__((global)) void k(int *Out, Pair P) {
  int Lane = __builtin_amdgcn_workitem_id_x();
  Shared[Lane] = Functions[Lane % 2](P.First + Lane * P.Step);
  if (Lane == 0)
    ++Bias;
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  __builtin_amdgcn_s_barrier();
  Out[Lane] = Bias + Shared[2 - Lane];
}
