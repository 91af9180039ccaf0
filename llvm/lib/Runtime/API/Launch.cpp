//===- Launch.cpp - Launching kernels -------------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/API/Calls.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::runtime;

namespace {

struct Request {
  Function F;
  /// In work-items.
  std::array<uint64_t, 3> Grid;
  dim3 Block;
  size_t LocalBytes;
  hipStream_t In;
  /// A pointer to each argument, or else a list that names a block of them all.
  void **Arguments, **Extra = nullptr;
  hipEvent_t Start = nullptr, Stop = nullptr;
  /// What a shape that is not valid gives.
  hipError_t BadShape = hipErrorInvalidValue;
  bool IsCooperative = false;
};

/// What <<<...>>> has said, on its way to the kernel's stub.
struct Configuration {
  dim3 Grid, Block;
  size_t LocalBytes;
  hipStream_t In;
  /// Only for hipSetupArgument.
  std::vector<uint8_t> Arguments;
};

} // namespace

static thread_local std::vector<Configuration> Configurations;

static std::array<uint64_t, 3> workItems(dim3 Groups, dim3 Block) {
  return {uint64_t(Groups.x) * Block.x, uint64_t(Groups.y) * Block.y,
          uint64_t(Groups.z) * Block.z};
}

static bool passArguments(const Request &R, sim::Dispatch &Launch) {
  const std::vector<sim::Argument> &Wanted = R.F.Kernel->Args;
  if (!R.Extra) {
    for (auto [N, A] : enumerate(Wanted)) {
      if (!R.Arguments || !R.Arguments[N])
        return false;
      Launch.setArgument(A.Offset,
                         {static_cast<uint8_t *>(R.Arguments[N]), A.Size});
    }
    return true;
  }
  const uint8_t *Bytes = nullptr;
  const size_t *Size = nullptr;
  for (void **Key = R.Extra; *Key && *Key != HIP_LAUNCH_PARAM_END; Key += 2)
    if (*Key == HIP_LAUNCH_PARAM_BUFFER_POINTER)
      Bytes = static_cast<const uint8_t *>(Key[1]);
    else if (*Key == HIP_LAUNCH_PARAM_BUFFER_SIZE)
      Size = static_cast<const size_t *>(Key[1]);
    else
      return false;
  if (R.Arguments || (!Wanted.empty() && (!Bytes || !Size)))
    return false;
  for (const sim::Argument &A : Wanted)
    if (A.Offset < *Size)
      Launch.setArgument(
          A.Offset,
          {Bytes + A.Offset, std::min<size_t>(A.Size, *Size - A.Offset)});
  return true;
}

/// Few programs check that a launch has worked, so this says why it has not.
static hipError_t refuse(const Request &R, hipError_t Status,
                         const Twine &Why) {
  warnOnce("kernel '" + demangle(R.F.Kernel->Name) +
           "' is not launched: " + Why);
  return done(Status);
}

static hipError_t launch(const Request &R) {
  Device &D = device();
  const StreamRef S = findStream(R.In);
  if (!S || (R.Start && !D.Queues.findEvent(R.Start)) ||
      (R.Stop && !D.Queues.findEvent(R.Stop)))
    return badHandle();
  if (*max_element(R.Grid) > UINT32_MAX)
    return refuse(R, hipErrorInvalidConfiguration,
                  "an axis of the grid has 2^32 threads or more");

  const sim::Dim3 Grid = {uint32_t(R.Grid[0]), uint32_t(R.Grid[1]),
                          uint32_t(R.Grid[2])};
  auto Launch = std::make_unique<sim::Dispatch>(
      *R.F.Kernel, Grid, sim::Dim3{R.Block.x, R.Block.y, R.Block.z},
      /*Dimensions=*/3);
  Launch->MaxWorkItems = UINT64_MAX;
  Launch->StackBytes = alignTo(D.StackBytes, 4);
  Launch->allocateLocal(R.LocalBytes, 1);
  if (Error E = Launch->validate())
    return refuse(R,
                  Launch->localBytes() > sim::MaxLocalBytes
                      ? hipErrorInvalidValue
                      : R.BadShape,
                  toString(std::move(E)));
  // GFX12 has 16 bits for each of these two numbers of a group.
  if (const sim::Dim3 Counts = Launch->groupCounts();
      D.target().Generation >= 12 && std::max(Counts[1], Counts[2]) > 1u << 16)
    return refuse(R, hipErrorInvalidConfiguration,
                  "the grid has more than 65536 blocks along y or z");
  if (!passArguments(R, *Launch))
    return refuse(R, hipErrorInvalidValue, "its arguments are not given");
  if (R.IsCooperative) {
    const uint64_t Most =
        uint64_t(NumComputeUnits) *
        groupsOfUnit(*R.F.Kernel, sim::volume(Launch->Block), R.LocalBytes);
    if (Launch->numGroups() > Most)
      return refuse(R, hipErrorCooperativeLaunchTooLarge,
                    "only " + Twine(Most) + " of its blocks can run at once");
    Launch->GridState = sim::Dispatch::InHardware;
  }

  D.Queues.record(R.Start, S);
  D.Queues.submit(S, [Code = R.F.Code, Launch = std::move(Launch)] {
    // A graph may run it again, or twice at once.
    sim::Dispatch Own = *Launch;
    device().run(*Code, Own);
  });
  D.Queues.record(R.Stop, S);
  return done();
}

hipError_t hipExtLaunchKernel(const void *Symbol, dim3 Groups, dim3 Block,
                              void **Arguments, size_t LocalBytes,
                              hipStream_t S, hipEvent_t Start, hipEvent_t Stop,
                              int) {
  const Function F = device().findKernel(Symbol);
  if (!F.Kernel)
    return done(hipErrorInvalidDeviceFunction);
  return launch({F, workItems(Groups, Block), Block, LocalBytes, S, Arguments,
                 nullptr, Start, Stop, hipErrorInvalidConfiguration});
}

hipError_t hipLaunchKernel(const void *Symbol, dim3 Groups, dim3 Block,
                           void **Arguments, size_t LocalBytes, hipStream_t S) {
  return hipExtLaunchKernel(Symbol, Groups, Block, Arguments, LocalBytes, S,
                            nullptr, nullptr, 0);
}

static hipError_t launch(hipFunction_t Handle, Request R) {
  R.F = findFunction(Handle);
  return R.F.Kernel ? launch(R) : badHandle();
}

hipError_t hipModuleLaunchKernel(hipFunction_t Handle, unsigned GroupsX,
                                 unsigned GroupsY, unsigned GroupsZ, unsigned X,
                                 unsigned Y, unsigned Z, unsigned LocalBytes,
                                 hipStream_t S, void **Arguments,
                                 void **Extra) {
  const dim3 Block(X, Y, Z);
  return launch(Handle, {{},
                         workItems({GroupsX, GroupsY, GroupsZ}, Block),
                         Block,
                         LocalBytes,
                         S,
                         Arguments,
                         Extra});
}

extern "C" hipError_t
hipExtModuleLaunchKernel(hipFunction_t Handle, uint32_t GridX, uint32_t GridY,
                         uint32_t GridZ, uint32_t X, uint32_t Y, uint32_t Z,
                         size_t LocalBytes, hipStream_t S, void **Arguments,
                         void **Extra, hipEvent_t Start, hipEvent_t Stop,
                         uint32_t) {
  if (sim::volume({X, Y, Z}) > sim::MaxGroupSize)
    return invalid();
  const dim3 Block(std::min(X, GridX), std::min(Y, GridY), std::min(Z, GridZ));
  return launch(Handle, {{},
                         {GridX, GridY, GridZ},
                         Block,
                         LocalBytes,
                         S,
                         Arguments,
                         Extra,
                         Start,
                         Stop});
}

hipError_t hipLaunchCooperativeKernel(const void *Symbol, dim3 Groups,
                                      dim3 Block, void **Arguments,
                                      unsigned LocalBytes, hipStream_t S) {
  const Function F = device().findKernel(Symbol);
  if (!F.Kernel)
    return done(hipErrorInvalidDeviceFunction);
  Request R = {F, workItems(Groups, Block), Block, LocalBytes, S, Arguments};
  R.BadShape = hipErrorInvalidConfiguration;
  R.IsCooperative = true;
  return launch(R);
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t Handle,
                                            unsigned GroupsX, unsigned GroupsY,
                                            unsigned GroupsZ, unsigned X,
                                            unsigned Y, unsigned Z,
                                            unsigned LocalBytes, hipStream_t S,
                                            void **Arguments) {
  const dim3 Groups(GroupsX, GroupsY, GroupsZ), Block(X, Y, Z);
  Request R = {{}, workItems(Groups, Block), Block, LocalBytes, S, Arguments};
  R.IsCooperative = true;
  return launch(Handle, R);
}

hipError_t hipConfigureCall(dim3 Groups, dim3 Block, size_t LocalBytes,
                            hipStream_t S) {
  Configurations.push_back({Groups, Block, LocalBytes, S, {}});
  return done();
}

hipError_t hipSetupArgument(const void *Value, size_t Size, size_t Offset) {
  if (Configurations.empty())
    return done(hipErrorMissingConfiguration);
  if (!Value || SaturatingAdd(Offset, Size) > sim::MaxKernargBytes)
    return invalid();
  std::vector<uint8_t> &All = Configurations.back().Arguments;
  All.resize(std::max(All.size(), Offset + Size));
  std::copy_n(static_cast<const uint8_t *>(Value), Size, All.data() + Offset);
  return done();
}

hipError_t hipLaunchByPtr(const void *Symbol) {
  if (Configurations.empty())
    return done(hipErrorMissingConfiguration);
  Configuration C = std::move(Configurations.back());
  Configurations.pop_back();
  const Function F = device().findKernel(Symbol);
  if (!F.Kernel)
    return done(hipErrorInvalidDeviceFunction);
  size_t Size = C.Arguments.size();
  void *Extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, C.Arguments.data(),
                   HIP_LAUNCH_PARAM_BUFFER_SIZE, &Size, HIP_LAUNCH_PARAM_END};
  return launch({F, workItems(C.Grid, C.Block), C.Block, C.LocalBytes, C.In,
                 nullptr, Extra});
}

hipError_t __hipPushCallConfiguration(dim3 Groups, dim3 Block,
                                      size_t LocalBytes, hipStream_t S) {
  return hipConfigureCall(Groups, Block, LocalBytes, S);
}

hipError_t __hipPopCallConfiguration(dim3 *Groups, dim3 *Block,
                                     size_t *LocalBytes, hipStream_t *S) {
  if (Configurations.empty())
    return done(hipErrorMissingConfiguration);
  const Configuration &C = Configurations.back();
  std::tie(*Groups, *Block, *LocalBytes, *S) =
      std::tie(C.Grid, C.Block, C.LocalBytes, C.In);
  Configurations.pop_back();
  return done();
}
