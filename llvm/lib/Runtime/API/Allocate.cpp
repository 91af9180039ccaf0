//===- Allocate.cpp - Allocating, and asking about pointers ---------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/API/Calls.h"

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::runtime;

constexpr size_t PitchAlignment = 256;
constexpr Allocation::Kind Freeable[] = {Allocation::Device, Allocation::Pinned,
                                         Allocation::Managed};

static hipError_t allocate(void **Out, size_t Size, Allocation::Kind Is,
                           StringRef Origin, unsigned Flags = 0) {
  if (!Out)
    return invalid();
  *Out = Size ? device().Memory.allocate(Is, Size, Origin, Flags) : nullptr;
  return done(*Out || !Size ? hipSuccess : hipErrorOutOfMemory);
}

hipError_t hipMalloc(void **Out, size_t Size) {
  return allocate(Out, Size, Allocation::Device, "hipMalloc");
}

hipError_t hipExtMallocWithFlags(void **Out, size_t Size, unsigned Flags) {
  if (Flags > hipDeviceMallocContiguous ||
      (Flags == hipMallocSignalMemory && Size != sizeof(uint64_t)))
    return invalid();
  return allocate(Out, Size, Allocation::Device, "hipExtMallocWithFlags",
                  Flags);
}

hipError_t hipMallocAsync(void **Out, size_t Size, hipStream_t Handle) {
  const StreamRef S = findStream(Handle);
  if (S && isCapturing(S))
    return unsupported("hipMallocAsync in a graph");
  return S ? allocate(Out, Size, Allocation::Device, "hipMallocAsync")
           : badHandle();
}

hipError_t hipMallocManaged(void **Out, size_t Size, unsigned Flags) {
  if (!Size || (Flags != hipMemAttachGlobal && Flags != hipMemAttachHost))
    return invalid();
  return allocate(Out, Size, Allocation::Managed, "hipMallocManaged", Flags);
}

hipError_t hipHostMalloc(void **Out, size_t Size, unsigned Flags) {
  if (Out)
    *Out = nullptr;
  if (Flags & hipHostMallocCoherent && Flags & hipHostMallocNonCoherent)
    return invalid();
  return allocate(Out, Size, Allocation::Pinned, "hipHostMalloc", Flags);
}
hipError_t hipHostAlloc(void **Out, size_t Size, unsigned Flags) {
  return hipHostMalloc(Out, Size, Flags);
}
hipError_t hipMallocHost(void **Out, size_t Size) {
  return hipHostMalloc(Out, Size, 0);
}
hipError_t hipMemAllocHost(void **Out, size_t Size) {
  return hipHostMalloc(Out, Size, 0);
}

hipError_t hipMallocPitch(void **Out, size_t *Pitch, size_t Width,
                          size_t Height) {
  if (!Pitch || Width > SIZE_MAX - PitchAlignment)
    return invalid();
  *Pitch = alignTo(Width, PitchAlignment);
  return allocate(Out, SaturatingMultiply(*Pitch, Height), Allocation::Device,
                  "hipMallocPitch");
}

hipError_t hipMemAllocPitch(hipDeviceptr_t *Out, size_t *Pitch, size_t Width,
                            size_t Height, unsigned ElementBytes) {
  return Width && Height && is_contained({4u, 8u, 16u}, ElementBytes)
             ? hipMallocPitch(Out, Pitch, Width, Height)
             : invalid();
}

hipError_t hipMalloc3D(hipPitchedPtr *Out, hipExtent Size) {
  if (!Out)
    return invalid();
  Out->xsize = Size.width;
  Out->ysize = Size.height;
  return hipMallocPitch(&Out->ptr, &Out->pitch, Size.width,
                        SaturatingMultiply(Size.height, Size.depth));
}

hipError_t hipFree(void *Pointer) {
  if (!Pointer)
    return done();
  device().Queues.waitForAll();
  return device().Memory.release(Pointer, Freeable) ? done() : invalid();
}

hipError_t hipHostFree(void *Pointer) {
  const std::optional<Allocation> A = device().Memory.find(Pointer);
  return A && A->Is == Allocation::Device ? invalid() : hipFree(Pointer);
}
hipError_t hipFreeHost(void *Pointer) { return hipHostFree(Pointer); }

hipError_t hipFreeAsync(void *Pointer, hipStream_t Handle) {
  const std::optional<Allocation> A = device().Memory.find(Pointer);
  if (!A || A->Bytes != Pointer || !is_contained(Freeable, A->Is))
    return invalid();
  if (const StreamRef S = findStream(Handle); S && isCapturing(S))
    return unsupported("hipFreeAsync in a graph");
  return submit(Handle,
                [Pointer] { device().Memory.release(Pointer, Freeable); });
}

hipError_t hipHostRegister(void *Pointer, size_t Size, unsigned Flags) {
  if (!Pointer || !Size || Size > SIZE_MAX - addressOf(Pointer))
    return invalid();
  Allocation A;
  static_cast<sim::Region &>(A) = {addressOf(Pointer), Size,
                                   static_cast<uint8_t *>(Pointer), true};
  A.Is = Allocation::Registered;
  A.Origin = "hipHostRegister";
  A.Flags = Flags;
  return done(device().Memory.add(std::move(A))
                  ? hipSuccess
                  : hipErrorHostMemoryAlreadyRegistered);
}

hipError_t hipHostUnregister(void *Pointer) {
  if (!Pointer)
    return invalid();
  device().Queues.waitForAll();
  return done(device().Memory.release(Pointer, Allocation::Registered)
                  ? hipSuccess
                  : hipErrorHostMemoryNotRegistered);
}

static bool isOnHost(const Allocation &A) {
  return A.Is == Allocation::Pinned || A.Is == Allocation::Registered;
}

hipError_t hipHostGetDevicePointer(void **Out, void *Pointer, unsigned Flags) {
  const std::optional<Allocation> A = device().Memory.find(Pointer);
  return A && A->Is != Allocation::Device && !Flags ? give(Out, Pointer)
                                                    : invalid();
}

hipError_t hipHostGetFlags(unsigned *Flags, void *Pointer) {
  const std::optional<Allocation> A = device().Memory.find(Pointer);
  return A && isOnHost(*A) ? give(Flags, A->Flags) : invalid();
}

hipError_t hipMemGetInfo(size_t *Free, size_t *Total) {
  if (Free)
    *Free = device().Memory.freeBytes();
  if (Total)
    *Total = device().Memory.DeviceBytes;
  return done();
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *Start, size_t *Size,
                                 hipDeviceptr_t Pointer) {
  const std::optional<Allocation> A = device().Memory.find(Pointer);
  if (!A)
    return done(hipErrorNotFound);
  if (Start)
    *Start = A->Bytes;
  return Size ? give(Size, A->Size) : done();
}

hipError_t hipMemPtrGetInfo(void *Pointer, size_t *Size) {
  const std::optional<Allocation> A = device().Memory.find(Pointer);
  return A || !Pointer ? give(Size, A ? A->Size : 0) : invalid();
}

static hipPointerAttribute_t attributesOf(const Allocation &A,
                                          const void *Pointer) {
  void *const Same = const_cast<void *>(Pointer);
  const bool IsManaged =
      A.Is == Allocation::Managed ||
      (A.Is == Allocation::Internal && A.Flags == hipMemAttachGlobal);
  return {IsManaged     ? hipMemoryTypeManaged
          : isOnHost(A) ? hipMemoryTypeHost
                        : hipMemoryTypeDevice,
          0,
          Same,
          IsManaged || isOnHost(A) ? Same : nullptr,
          IsManaged,
          A.Flags};
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *Out,
                                   const void *Pointer) {
  if (const std::optional<Allocation> A = device().Memory.find(Pointer))
    return give(Out, attributesOf(*A, Pointer));
  if (!Pointer)
    return invalid();
  return give(Out, hipPointerAttribute_t{hipMemoryTypeUnregistered,
                                         hipInvalidDeviceId, nullptr, nullptr,
                                         0, 0});
}

hipError_t hipPointerGetAttribute(void *Out, hipPointer_attribute Which,
                                  hipDeviceptr_t Pointer) {
  const std::optional<Allocation> A = device().Memory.find(Pointer);
  if (!A)
    return invalid();
  const hipPointerAttribute_t All = attributesOf(*A, Pointer);
  auto Give = [Out](auto Value) {
    return give(static_cast<decltype(Value) *>(Out), Value);
  };
  switch (Which) {
  case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
    return Give(All.type);
  case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
    return Give(All.devicePointer);
  case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
    return All.hostPointer ? Give(All.hostPointer) : invalid();
  case HIP_POINTER_ATTRIBUTE_BUFFER_ID:
    return Give(uint32_t(A->Number));
  case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
    return Give(All.isManaged != 0);
  case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
    return Give(All.device);
  case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR:
    return Give(A->Bytes);
  case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
    return Give(A->Size);
  case HIP_POINTER_ATTRIBUTE_MAPPED:
    return Give(true);
  default:
    return unsupported("hipPointerGetAttribute for attribute " + Twine(Which));
  }
}

hipError_t hipDrvPointerGetAttributes(unsigned Count,
                                      hipPointer_attribute *Which, void **Out,
                                      hipDeviceptr_t Pointer) {
  if (!Count || !Which || !Out)
    return invalid();
  for (unsigned N = 0; N < Count; ++N)
    if (const hipError_t Status =
            hipPointerGetAttribute(Out[N], Which[N], Pointer))
      return Status;
  return done();
}

/// The host and the device have one memory, so advice changes nothing.
static hipError_t checkAdvice(const void *Pointer, size_t Size, int Ordinal) {
  const std::optional<Allocation> A = device().Memory.find(Pointer);
  if (!A || !Size || !A->holds(addressOf(Pointer), Size))
    return invalid();
  return checkDevice(Ordinal == hipCpuDeviceId ? 0 : Ordinal);
}

hipError_t hipMemAdvise(const void *Pointer, size_t Size, hipMemoryAdvise,
                        int Ordinal) {
  return checkAdvice(Pointer, Size, Ordinal);
}

hipError_t hipMemPrefetchAsync(const void *Pointer, size_t Size, int Ordinal,
                               hipStream_t Handle) {
  return findStream(Handle) ? checkAdvice(Pointer, Size, Ordinal) : badHandle();
}

hipError_t hipStreamAttachMemAsync(hipStream_t Handle, void *Pointer,
                                   size_t Size, unsigned) {
  return hipMemPrefetchAsync(Pointer, std::max<size_t>(Size, 1), 0, Handle);
}

/// It cannot report an error, so a stand-in would not do.
hipChannelFormatDesc hipCreateChannelDesc(int X, int Y, int Z, int W,
                                          hipChannelFormatKind Kind) {
  return {X, Y, Z, W, Kind};
}
