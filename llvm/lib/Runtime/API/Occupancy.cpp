//===- Occupancy.cpp - A kernel's resources -------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/API/Calls.h"
#include "Sim/Timing/Hardware.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::runtime;

static hipError_t noKernel() { return done(hipErrorInvalidDeviceFunction); }

static hipFuncAttributes attributesOf(const sim::Kernel &K) {
  hipFuncAttributes A = {};
  A.sharedSizeBytes = K.Descriptor.group_segment_fixed_size;
  A.localSizeBytes = K.Descriptor.private_segment_fixed_size;
  A.maxDynamicSharedSizeBytes = int(sim::MaxLocalBytes - A.sharedSizeBytes);
  A.maxThreadsPerBlock = int(K.MaxWorkItems);
  A.numRegs = int(K.StatedRegisters.VGPRs);
  const AMDGPU::IsaVersion ISA = AMDGPU::getIsaVersion(device().target().Name);
  A.binaryVersion = A.ptxVersion = int(ISA.Major * 10 + ISA.Minor);
  return A;
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *Out, const void *Symbol) {
  const sim::Kernel *K = device().findKernel(Symbol).Kernel;
  return K ? give(Out, attributesOf(*K)) : noKernel();
}

hipError_t hipFuncGetAttribute(int *Out, hipFunction_attribute Which,
                               hipFunction_t Handle) {
  const sim::Kernel *K = findFunction(Handle).Kernel;
  if (!K)
    return badHandle();
  const hipFuncAttributes A = attributesOf(*K);
  // In the order of hipFunction_attribute.
  const int Values[HIP_FUNC_ATTRIBUTE_MAX] = {A.maxThreadsPerBlock,
                                              int(A.sharedSizeBytes),
                                              int(A.constSizeBytes),
                                              int(A.localSizeBytes),
                                              A.numRegs,
                                              A.ptxVersion,
                                              A.binaryVersion,
                                              A.cacheModeCA,
                                              A.maxDynamicSharedSizeBytes,
                                              A.preferredShmemCarveout};
  return unsigned(Which) < std::size(Values) ? give(Out, Values[Which])
                                             : invalid();
}

// A kernel may use all of LDS without asking, and there is no cache to share it
// with.
hipError_t hipFuncSetAttribute(const void *Symbol, hipFuncAttribute Which,
                               int Value) {
  const sim::Kernel *K = device().findKernel(Symbol).Kernel;
  if (!K)
    return noKernel();
  const bool Fits =
      Which == hipFuncAttributeMaxDynamicSharedMemorySize
          ? Value >= 0 && Value <= attributesOf(*K).maxDynamicSharedSizeBytes
          : Which == hipFuncAttributePreferredSharedMemoryCarveout &&
                Value >= -1 && Value <= 100;
  return Fits ? done() : invalid();
}
hipError_t hipFuncSetCacheConfig(const void *Symbol, hipFuncCache_t Wanted) {
  return device().findKernel(Symbol).Kernel ? hipDeviceSetCacheConfig(Wanted)
                                            : noKernel();
}
hipError_t hipFuncSetSharedMemConfig(const void *Symbol,
                                     hipSharedMemConfig Wanted) {
  return device().findKernel(Symbol).Kernel
             ? hipDeviceSetSharedMemConfig(Wanted)
             : noKernel();
}

static unsigned wavesOfUnit(const sim::Kernel &K) {
  return sim::SIMDsOfUnit * sim::wavesOfSIMD(device().target(), K);
}

int runtime::groupsOfUnit(const sim::Kernel &K, unsigned Block,
                          size_t Dynamic) {
  const uint64_t Local =
      SaturatingAdd<uint64_t>(K.Descriptor.group_segment_fixed_size, Dynamic);
  if (Block > K.MaxWorkItems)
    return 0;
  return int(std::min<uint64_t>(
      {std::min(wavesOfUnit(K), MaxWorkItemsOfUnit / K.WaveSize) /
           divideCeil(Block, K.WaveSize),
       sim::MaxLocalBytes / std::max<uint64_t>(Local, 1), MaxGroupsOfUnit}));
}

static hipError_t countGroups(int *Out, Function F, int Block, size_t Dynamic,
                              unsigned Flags = 0) {
  if (!F.Kernel)
    return noKernel();
  return Block > 0 && Flags <= 1
             ? give(Out, groupsOfUnit(*F.Kernel, Block, Dynamic))
             : invalid();
}

/// The largest of the blocks that put the most work-items on a unit.
static hipError_t chooseBlock(int *Grid, int *Block, Function F, size_t Dynamic,
                              int Limit, unsigned Flags = 0) {
  if (!F.Kernel)
    return noKernel();
  if (!Grid || !Block || Limit < 0 || Flags > 1)
    return invalid();
  const sim::Kernel &K = *F.Kernel;
  const int Wave = int(K.WaveSize),
            Most = std::min(Limit ? Limit : INT_MAX, int(K.MaxWorkItems));
  int Groups = *Block = 0;
  for (int Size = Most; Size > 0; Size = (Size - 1) / Wave * Wave)
    if (const int Count = groupsOfUnit(K, Size, Dynamic);
        Count * Size > Groups * *Block) {
      Groups = Count;
      *Block = Size;
    }
  return give(Grid, Groups * int(NumComputeUnits));
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *Out,
                                                        const void *Symbol,
                                                        int Block,
                                                        size_t Dynamic) {
  return countGroups(Out, device().findKernel(Symbol), Block, Dynamic);
}
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *Out, const void *Symbol, int Block, size_t Dynamic, unsigned Flags) {
  return countGroups(Out, device().findKernel(Symbol), Block, Dynamic, Flags);
}
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
    int *Out, hipFunction_t Handle, int Block, size_t Dynamic) {
  return countGroups(Out, findFunction(Handle), Block, Dynamic);
}
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *Out, hipFunction_t Handle, int Block, size_t Dynamic, unsigned Flags) {
  return countGroups(Out, findFunction(Handle), Block, Dynamic, Flags);
}
hipError_t hipOccupancyMaxPotentialBlockSize(int *Grid, int *Block,
                                             const void *Symbol, size_t Dynamic,
                                             int Limit) {
  return chooseBlock(Grid, Block, device().findKernel(Symbol), Dynamic, Limit);
}
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *Grid, int *Block,
                                                   hipFunction_t Handle,
                                                   size_t Dynamic, int Limit) {
  return chooseBlock(Grid, Block, findFunction(Handle), Dynamic, Limit);
}
hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
    int *Grid, int *Block, hipFunction_t Handle, size_t Dynamic, int Limit,
    unsigned Flags) {
  return chooseBlock(Grid, Block, findFunction(Handle), Dynamic, Limit, Flags);
}
