// RUN: %hipcc --offload-arch=gfx1100 %s -o %t
// RUN: %exec --memory 6 -- %t 2>&1 | FileCheck %s

#include "expect.h"
#include <numeric>
#include <sys/resource.h>
#include <vector>

__device__ int Counter = 5;
__constant__ int Factors[2];
__managed__ int Shared = 7;
__device__ int *Indirect = &Counter;

__global__ void scale(int *Data) {
  Data[threadIdx.x] = Data[threadIdx.x] * Factors[1] + Shared;
  atomicAdd(Indirect, 1);
}

static void variables() {
  std::vector<int> Host = {1, 2, 3};
  const int Ten = 10;
  OK(hipMemcpyToSymbol(Factors, &Ten, 4, 4));
  EXPECT(hipMemcpyToSymbol(Factors, &Ten, 4, 5) == hipErrorInvalidValue);
  EXPECT(hipMemcpyToSymbol(Ten, &Ten, 4) == hipErrorInvalidSymbol);
  OK(hipHostRegister(Host.data(), 12, 0));
  EXPECT(hipHostRegister(&Host[1], 4, 0) ==
         hipErrorHostMemoryAlreadyRegistered);
  EXPECT(hipMemset(&Host[2], 0, 5) == hipErrorInvalidValue && Host[2] == 3);
  hipFuncAttributes Facts;
  hipDeviceProp_t Device;
  OK(hipFuncGetAttributes(&Facts, reinterpret_cast<void *>(scale)));
  OK(hipGetDeviceProperties(&Device, 0));
  EXPECT(Facts.binaryVersion == Device.major * 10 + Device.minor);
  ++Shared;
  scale<<<1, 3>>>(Host.data());
  int Count = 0;
  OK(hipMemcpyFromSymbol(&Count, Counter, 4));
  EXPECT(Count == 8 && Host[2] == 38);
  OK(hipHostUnregister(Host.data()));
  OK(hipDeviceReset());
  OK(hipMemcpyFromSymbol(&Count, Counter, 4));
  EXPECT(Count == 5);
}

static void boxes() {
  char From[2][3][5], To[2][3][5] = {};
  std::iota(&From[0][0][0], &From[0][0][0] + 30, 0);
  hipMemcpy3DParms P = {};
  OK(hipMalloc3D(&P.dstPtr, P.extent = {5, 3, 2}));
  P.srcPtr = {From, 5, 5, 3};
  P.kind = hipMemcpyDefault;
  OK(hipMemcpy3D(&P));
  OK(hipMemset2D(P.dstPtr.ptr, P.dstPtr.pitch, 99, 2, 2));
  OK(hipMemcpy2D(To, 5, P.dstPtr.ptr, P.dstPtr.pitch, 5, 6, hipMemcpyDefault));
  EXPECT(To[0][1][1] == 99 && To[0][1][2] == 7 && To[1][2][4] == 29);
  EXPECT(hipMemcpy2D(To, 4, P.dstPtr.ptr, P.dstPtr.pitch, 5, 1,
                     hipMemcpyDefault) == hipErrorInvalidPitchValue);
  EXPECT(hipMemset2D(P.dstPtr.ptr, P.dstPtr.pitch, 0, 5, 7) ==
         hipErrorInvalidValue);
}

static void errors() {
  hipGetLastError();
  char *Device, *Pinned, Host[8];
  OK(hipMalloc(&Device, 4));
  OK(hipHostMalloc(&Pinned, 4));
  hipPointerAttribute_t A;
  OK(hipPointerGetAttributes(&A, Device + 3));
  EXPECT(A.type == hipMemoryTypeDevice);
  OK(hipPointerGetAttributes(&A, Pinned));
  EXPECT(A.type == hipMemoryTypeHost && A.hostPointer == Pinned);
  EXPECT(hipMemcpy(Host, Device, 5, hipMemcpyDefault) == hipErrorInvalidValue);
  EXPECT(hipFree(Device + 1) == hipErrorInvalidValue);
  OK(hipFree(Device));
  EXPECT(hipFree(Device) == hipErrorInvalidValue);
  EXPECT(hipMemcpy(Host, Device, 1, hipMemcpyDefault) == hipErrorInvalidValue);
  EXPECT(hipSetDevice(1) == hipErrorInvalidDevice);
  OK(hipSetDevice(0));
  EXPECT(hipPeekAtLastError() == hipErrorInvalidDevice);
  EXPECT(hipGetLastError() == hipErrorInvalidDevice);
  OK(hipGetLastError());

  // CHECK: warning: kernel 'scale(int*)' is not launched: the block 2000,1,1
  scale<<<1, 2000>>>(nullptr);
  EXPECT(hipGetLastError() == hipErrorInvalidConfiguration);
  // CHECK: warning: hipMallocArray is not supported
  hipArray_t Array;
  const hipChannelFormatDesc Format = hipCreateChannelDesc<float>();
  EXPECT(Format.x == 32 && !Format.y && Format.f == hipChannelFormatKindFloat);
  EXPECT(hipMallocArray(&Array, &Format, 1) == hipErrorNotSupported);
  // CHECK: hipErrorOutOfMemory: out of memory
  const hipError_t Full = hipMalloc(&Device, size_t(7) << 30);
  std::printf("%s: %s\n", hipGetErrorName(Full), hipGetErrorString(Full));
}

static void untouchedMemoryIsFree() {
  int *Huge;
  OK(hipMalloc(&Huge, size_t(5) << 30));
  scale<<<1, 64>>>(Huge + (size_t(1) << 30));
  OK(hipDeviceSynchronize());
  rusage Usage;
  getrusage(RUSAGE_SELF, &Usage);
  EXPECT(Usage.ru_maxrss < 200 << 10);
}

int main() {
  variables();
  boxes();
  errors();
  untouchedMemoryIsFree();
}
