// Counts bytes in LDS, and adds each block's counts to the result.
//
//   clang++ --offload-arch=gfx90a --cuda-device-only -O2 histogram.hip \
//     -o histogram.hsaco

#include <hip/hip_runtime.h>

constexpr unsigned Bins = 256;

extern "C" __global__ void histogram(const unsigned char *data, unsigned size,
                                     unsigned *result) {
  __shared__ unsigned counts[Bins];
  for (unsigned bin = threadIdx.x; bin < Bins; bin += blockDim.x)
    counts[bin] = 0;
  __syncthreads();

  unsigned stride = gridDim.x * blockDim.x;
  for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < size;
       i += stride)
    atomicAdd(&counts[data[i]], 1);
  __syncthreads();

  for (unsigned bin = threadIdx.x; bin < Bins; bin += blockDim.x)
    if (counts[bin])
      atomicAdd(&result[bin], counts[bin]);
}
