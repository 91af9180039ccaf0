// A reset destroys streams and events, as HIP's header says.
// RUN: %hipcc --offload-arch=gfx1100 %s -o %t
// RUN: %exec -- %t

#include "expect.h"

int main() {
  hipStream_t Stream;
  hipEvent_t Event;
  OK(hipStreamCreate(&Stream));
  OK(hipEventCreate(&Event));
  OK(hipDeviceReset());
  EXPECT(hipStreamQuery(Stream) == hipErrorInvalidHandle);
  EXPECT(hipEventQuery(Event) == hipErrorInvalidHandle);
  OK(hipStreamQuery(nullptr));
  OK(hipStreamQuery(hipStreamPerThread));
}
