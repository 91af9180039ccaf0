//===- Properties.cpp - What the device says of itself --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/API/Calls.h"
#include "llvm/TargetParser/TargetParser.h"
#include <hip/hip_deprecated.h>

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::runtime;

static constexpr const char *BusID = "0000:00:00.0";
/// In kHz. No clock of the simulator measures time.
constexpr int ClockRate = 1'000'000, WallClockRate = 100'000;

static void copyText(char *To, size_t Room, const Twine &Text) {
  std::snprintf(To, Room, "%s", Text.str().c_str());
}

/// The fields that HIP 5 and HIP 6 both have.
template <class Properties> static Properties commonProperties() {
  Device &D = device();
  const AMDGPU::IsaVersion Version = AMDGPU::getIsaVersion(D.target().Name);
  Properties P = {};
  copyText(P.name, sizeof(P.name),
           Twine("Wavefold simulator of ") + D.target().Name);
  copyText(P.gcnArchName, sizeof(P.gcnArchName), D.targetID());
  P.major = int(Version.Major);
  P.minor = int(Version.Minor);
  P.totalGlobalMem = D.Memory.DeviceBytes;
  P.totalConstMem = P.memPitch = INT32_MAX;
  P.sharedMemPerBlock = P.maxSharedMemoryPerMultiProcessor = sim::MaxLocalBytes;
  P.regsPerBlock = 1 << 16;
  P.warpSize = int(D.waveSize());
  P.maxThreadsPerBlock = sim::MaxGroupSize;
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    P.maxThreadsDim[Axis] = sim::MaxGroupSize;
    P.maxGridSize[Axis] = Axis ? 1 << 16 : INT32_MAX;
  }
  P.clockRate = P.clockInstructionRate = P.memoryClockRate = ClockRate;
  P.memoryBusWidth = 256;
  P.l2CacheSize = 4 << 20;
  P.textureAlignment = P.texturePitchAlignment = 256;
  P.multiProcessorCount = NumComputeUnits;
  P.maxThreadsPerMultiProcessor = MaxWorkItemsOfUnit;
  P.cooperativeLaunch = 1;
  P.concurrentKernels = P.canMapHostMemory = P.isLargeBar = P.managedMemory =
      P.concurrentManagedAccess = P.directManagedMemAccessFromHost = 1;
  hipDeviceArch_t &A = P.arch;
  A.hasGlobalInt32Atomics = A.hasGlobalFloatAtomicExch =
      A.hasSharedInt32Atomics = A.hasSharedFloatAtomicExch =
          A.hasFloatAtomicAdd = A.hasGlobalInt64Atomics =
              A.hasSharedInt64Atomics = A.hasDoubles = A.hasWarpVote =
                  A.hasWarpBallot = A.hasWarpShuffle = A.hasThreadFenceSystem =
                      A.has3dGrid = 1;
  return P;
}

static hipDeviceProp_t properties() {
  auto P = commonProperties<hipDeviceProp_t>();
  std::memcpy(P.uuid.bytes, "wavefold-sim-gpu", sizeof(P.uuid.bytes));
  P.sharedMemPerBlockOptin = P.sharedMemPerMultiprocessor = sim::MaxLocalBytes;
  P.regsPerMultiprocessor = P.regsPerBlock;
  P.maxBlocksPerMultiProcessor = MaxGroupsOfUnit;
  P.deviceOverlap = P.asyncEngineCount = P.unifiedAddressing =
      P.streamPrioritiesSupported = P.globalL1CacheSupported =
          P.localL1CacheSupported = P.hostNativeAtomicSupported =
              P.canUseHostPointerForRegisteredMem = P.hostRegisterSupported = 1;
  return P;
}

hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t *Out, int Ordinal) {
  return giveFor(Ordinal, Out, properties());
}

extern "C" hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000 *Out,
                                                  int Ordinal) {
  return giveFor(Ordinal, Out, commonProperties<hipDeviceProp_tR0000>());
}

// What a program that was built with HIP 5 calls.
#undef hipGetDeviceProperties
extern "C" hipError_t hipGetDeviceProperties(hipDeviceProp_tR0000 *Out,
                                             int Ordinal) {
  return hipGetDevicePropertiesR0000(Out, Ordinal);
}

static std::optional<uint64_t> attribute(hipDeviceAttribute_t Which) {
  const hipDeviceProp_t P = properties();
  const std::pair<hipDeviceAttribute_t, uint64_t> Values[] = {
      {hipDeviceAttributeAsyncEngineCount, P.asyncEngineCount},
      {hipDeviceAttributeCanMapHostMemory, P.canMapHostMemory},
      {hipDeviceAttributeCanUseHostPointerForRegisteredMem,
       P.canUseHostPointerForRegisteredMem},
      {hipDeviceAttributeCanUseStreamWaitValue, 1},
      {hipDeviceAttributeClockInstructionRate, P.clockInstructionRate},
      {hipDeviceAttributeClockRate, P.clockRate},
      {hipDeviceAttributeComputeCapabilityMajor, P.major},
      {hipDeviceAttributeComputeCapabilityMinor, P.minor},
      {hipDeviceAttributeConcurrentKernels, P.concurrentKernels},
      {hipDeviceAttributeConcurrentManagedAccess, P.concurrentManagedAccess},
      {hipDeviceAttributeCooperativeLaunch, P.cooperativeLaunch},
      {hipDeviceAttributeDeviceOverlap, P.deviceOverlap},
      {hipDeviceAttributeDirectManagedMemAccessFromHost,
       P.directManagedMemAccessFromHost},
      {hipDeviceAttributeFineGrainSupport, 1},
      {hipDeviceAttributeGlobalL1CacheSupported, P.globalL1CacheSupported},
      {hipDeviceAttributeHostNativeAtomicSupported,
       P.hostNativeAtomicSupported},
      {hipDeviceAttributeHostRegisterSupported, P.hostRegisterSupported},
      {hipDeviceAttributeIsLargeBar, P.isLargeBar},
      {hipDeviceAttributeL2CacheSize, P.l2CacheSize},
      {hipDeviceAttributeLocalL1CacheSupported, P.localL1CacheSupported},
      {hipDeviceAttributeManagedMemory, P.managedMemory},
      {hipDeviceAttributeMaxBlockDimX, P.maxThreadsDim[0]},
      {hipDeviceAttributeMaxBlockDimY, P.maxThreadsDim[1]},
      {hipDeviceAttributeMaxBlockDimZ, P.maxThreadsDim[2]},
      {hipDeviceAttributeMaxBlocksPerMultiProcessor,
       P.maxBlocksPerMultiProcessor},
      {hipDeviceAttributeMaxGridDimX, P.maxGridSize[0]},
      {hipDeviceAttributeMaxGridDimY, P.maxGridSize[1]},
      {hipDeviceAttributeMaxGridDimZ, P.maxGridSize[2]},
      {hipDeviceAttributeMaxPitch, P.memPitch},
      {hipDeviceAttributeMaxRegistersPerBlock, P.regsPerBlock},
      {hipDeviceAttributeMaxRegistersPerMultiprocessor,
       P.regsPerMultiprocessor},
      {hipDeviceAttributeMaxSharedMemoryPerBlock, P.sharedMemPerBlock},
      {hipDeviceAttributeMaxSharedMemoryPerMultiprocessor,
       P.maxSharedMemoryPerMultiProcessor},
      {hipDeviceAttributeMaxThreadsDim, P.maxThreadsDim[0]},
      {hipDeviceAttributeMaxThreadsPerBlock, P.maxThreadsPerBlock},
      {hipDeviceAttributeMaxThreadsPerMultiProcessor,
       P.maxThreadsPerMultiProcessor},
      {hipDeviceAttributeMemoryBusWidth, P.memoryBusWidth},
      {hipDeviceAttributeMemoryClockRate, P.memoryClockRate},
      {hipDeviceAttributeMultiprocessorCount, P.multiProcessorCount},
      {hipDeviceAttributePhysicalMultiProcessorCount, P.multiProcessorCount},
      {hipDeviceAttributeSharedMemPerBlockOptin, P.sharedMemPerBlockOptin},
      {hipDeviceAttributeSharedMemPerMultiprocessor,
       P.sharedMemPerMultiprocessor},
      {hipDeviceAttributeStreamPrioritiesSupported,
       P.streamPrioritiesSupported},
      {hipDeviceAttributeTextureAlignment, P.textureAlignment},
      {hipDeviceAttributeTexturePitchAlignment, P.texturePitchAlignment},
      {hipDeviceAttributeTotalConstantMemory, P.totalConstMem},
      {hipDeviceAttributeTotalGlobalMem, P.totalGlobalMem},
      {hipDeviceAttributeUnifiedAddressing, P.unifiedAddressing},
      {hipDeviceAttributeWallClockRate, WallClockRate},
      {hipDeviceAttributeWarpSize, P.warpSize}};
  for (const auto &[Each, Value] : Values)
    if (Each == Which)
      return Value;
  // The others are of features that the device lacks.
  if (unsigned(Which) <= hipDeviceAttributeMemoryPoolSupportedHandleTypes ||
      (Which >= hipDeviceAttributeAmdSpecificBegin &&
       Which <= hipDeviceAttributeWallClockRate))
    return 0;
  return std::nullopt;
}

hipError_t hipDeviceGetAttribute(int *Out, hipDeviceAttribute_t Which,
                                 int Ordinal) {
  // These two are pointers.
  if (Which == hipDeviceAttributeHdpMemFlushCntl ||
      Which == hipDeviceAttributeHdpRegFlushCntl)
    return giveFor(Ordinal, reinterpret_cast<void **>(Out), nullptr);
  const std::optional<uint64_t> Value = attribute(Which);
  if (!Value)
    return invalid();
  return giveFor(Ordinal, Out, int(std::min<uint64_t>(*Value, INT32_MAX)));
}

hipError_t hipDeviceGetName(char *Name, int Room, hipDevice_t Ordinal) {
  if (!Name || Room <= 0)
    return invalid();
  copyText(Name, Room, properties().name);
  return checkDevice(Ordinal);
}

hipError_t hipDeviceGetUuid(hipUUID *Out, hipDevice_t Ordinal) {
  return giveFor(Ordinal, Out, properties().uuid);
}

hipError_t hipDeviceTotalMem(size_t *Bytes, hipDevice_t Ordinal) {
  return giveFor(Ordinal, Bytes, device().Memory.DeviceBytes);
}

hipError_t hipDeviceComputeCapability(int *Major, int *Minor,
                                      hipDevice_t Ordinal) {
  if (!Major || !Minor)
    return invalid();
  const hipDeviceProp_t P = properties();
  *Major = P.major;
  return giveFor(Ordinal, Minor, P.minor);
}

hipError_t hipDeviceGetPCIBusId(char *Text, int Room, int Ordinal) {
  if (Ordinal)
    return checkDevice(Ordinal);
  if (!Text || Room <= 0)
    return invalid();
  copyText(Text, Room, BusID);
  return size_t(Room) > std::strlen(BusID) ? done() : invalid();
}

hipError_t hipDeviceGetByPCIBusId(int *Ordinal, const char *Text) {
  return Text && StringRef(Text).split('.').first ==
                     StringRef(BusID).split('.').first
             ? give(Ordinal, 0)
             : invalid();
}

hipError_t hipChooseDevice(int *Ordinal, const hipDeviceProp_t *Wanted) {
  return Wanted ? give(Ordinal, 0) : invalid();
}
