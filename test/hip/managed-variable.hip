// A __managed__ variable is managed memory, and a __device__ one is not.
// RUN: %hipcc --offload-arch=gfx1100 %s -o %t
// RUN: %exec -- %t

#include "expect.h"

__managed__ int Shared[3];
__device__ int OnDevice;

int main() {
  hipPointerAttribute_t A;
  OK(hipPointerGetAttributes(&A, Shared + 1));
  EXPECT(A.isManaged && A.type == hipMemoryTypeManaged);
  EXPECT(A.hostPointer == Shared + 1 && A.devicePointer == Shared + 1);
  EXPECT(hipFree(Shared) == hipErrorInvalidValue);

  void *Address;
  OK(hipGetSymbolAddress(&Address, OnDevice));
  OK(hipPointerGetAttributes(&A, Address));
  EXPECT(!A.isManaged && A.type == hipMemoryTypeDevice);
}
