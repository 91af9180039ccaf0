// In a cooperative launch, all groups wait for each other at grid.sync(). The
// device libraries use GWS on gfx90a and gfx1030, and atomics on the others.
// RUN: %hipcc --offload-arch=gfx90a,gfx942,gfx1030,gfx1201 %s -o %t
// RUN: echo gfx90a gfx942 gfx1030 gfx1201 \
// RUN:   | xargs -n1 | xargs -I@ %exec --mcpu @ -- %t 2>&1 | FileCheck %s
// CHECK-COUNT-4: is not launched: only {{[0-9]+}} of its blocks can run at once

// RUN: not %exec --mcpu gfx90a -- %t plain 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PLAIN
// PLAIN: a barrier of the whole grid needs a cooperative launch

#include "expect.h"
#include <hip/hip_cooperative_groups.h>

constexpr unsigned Block = 128, Rounds = 3;

// In each round, every thread takes the value of one in the next group.
__global__ void rotate(unsigned *Values) {
  const auto Grid = cooperative_groups::this_grid();
  const unsigned Own = Grid.thread_rank();
  unsigned Value = Grid.is_valid() ? Own : 0;
  for (unsigned N = 0; N < Rounds; ++N) {
    Values[Own] = Value;
    Grid.sync();
    Value = Values[(Own + Block) % Grid.size()];
    Grid.sync();
  }
  Values[Own] = Value;
}

static void check(const unsigned *Values, unsigned Groups) {
  OK(hipDeviceSynchronize());
  for (unsigned N = 0; N < Groups * Block; ++N)
    EXPECT(Values[N] == (N + Rounds * Block) % (Groups * Block));
}

int main(int Argc, char **) {
  hipDeviceProp_t Device;
  OK(hipGetDeviceProperties(&Device, 0));
  int IsSupported, OfUnit;
  OK(hipDeviceGetAttribute(&IsSupported, hipDeviceAttributeCooperativeLaunch,
                           0));
  EXPECT(IsSupported && Device.cooperativeLaunch);
  OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&OfUnit, rotate, Block, 0));
  const unsigned Most = OfUnit * Device.multiProcessorCount;
  unsigned *Values = managed<unsigned>(Most * Block);
  if (Argc > 1) {
    rotate<<<2, Block>>>(Values);
    return hipDeviceSynchronize();
  }

  void *Arguments[] = {&Values};
  for (const unsigned Groups : {1u, Most}) {
    OK(hipLaunchCooperativeKernel(rotate, Groups, Block, Arguments, 0, 0));
    check(Values, Groups);
  }
  hipFunction_t Handle;
  OK(hipGetFuncBySymbol(&Handle, reinterpret_cast<void *>(rotate)));
  OK(hipModuleLaunchCooperativeKernel(Handle, 5, 2, 1, Block, 1, 1, 0, 0,
                                      Arguments));
  check(Values, 10);
  EXPECT(hipLaunchCooperativeKernel(rotate, Most + 1, Block, Arguments, 0, 0) ==
         hipErrorCooperativeLaunchTooLarge);
}
