#include <hip/hip_runtime.h>

extern "C" __global__ void wave(float *out) {
  out[threadIdx.x] = roundf(1000 * sinf(threadIdx.x));
}
