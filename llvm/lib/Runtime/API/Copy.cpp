//===- Copy.cpp - Copying and setting memory ------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each call is a special case of one on a box of three dimensions.
///
//===----------------------------------------------------------------------===//

#include "Runtime/API/Calls.h"

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::runtime;

namespace {

/// Where the rows of a box are.
struct Rows {
  Rows(const void *Start, size_t Pitch = 0, size_t SlicePitch = 0)
      : Start(static_cast<uint8_t *>(const_cast<void *>(Start))), Pitch(Pitch),
        SlicePitch(SlicePitch) {}
  Rows(const hipPitchedPtr &P, hipPos At = {})
      : Rows(P.ptr, P.pitch, P.pitch * P.ysize) {
    if (Start)
      Start = row(At.y, At.z) + At.x;
  }
  uint8_t *row(size_t Y, size_t Z) const {
    return Start + Z * SlicePitch + Y * Pitch;
  }
  /// The bytes from the start of a box to its end.
  size_t span(const hipExtent &Size) const {
    return SaturatingMultiplyAdd(
        Size.depth - 1, SlicePitch,
        SaturatingMultiplyAdd(Size.height - 1, Pitch, Size.width));
  }
  /// False only if the box is known not to be there.
  bool mayHold(const hipExtent &Size) const {
    return Start && !device().Memory.isStray(Start, span(Size));
  }

  uint8_t *Start;
  size_t Pitch, SlicePitch;
};

/// The stream of an asynchronous call, or none.
using When = std::optional<hipStream_t>;

} // namespace

static bool isEmpty(const hipExtent &Size) {
  return !Size.width || !Size.height || !Size.depth;
}

template <class Fn>
static hipError_t forEachRow(hipStream_t Handle, bool Waits, hipExtent Size,
                             Fn Visit) {
  auto Work = [Size, Visit] {
    for (size_t Z = 0; Z < Size.depth; ++Z)
      for (size_t Y = 0; Y < Size.height; ++Y)
        Visit(Y, Z);
  };
  const StreamRef S = findStream(Handle);
  if (!S || !Waits || isCapturing(S))
    return submit(Handle, Work);
  device().Queues.perform(S, Work);
  return done();
}

static hipError_t copyBox(Rows To, Rows From, hipExtent Size,
                          hipMemcpyKind Kind, When Async,
                          hipStream_t Otherwise = nullptr) {
  if (unsigned(Kind) > hipMemcpyDefault && Kind != hipMemcpyDeviceToDeviceNoCU)
    return done(hipErrorInvalidMemcpyDirection);
  if (isEmpty(Size))
    return done();
  if (!To.mayHold(Size) || !From.mayHold(Size))
    return invalid();
  const bool KnowsTo = device().Memory.find(To.Start).has_value(),
             KnowsFrom = device().Memory.find(From.Start).has_value();
  if (!KnowsTo && !KnowsFrom && Kind != hipMemcpyHostToHost &&
      Kind != hipMemcpyDefault)
    return invalid();
  // A copy to or from memory that is not pinned is done when the call returns.
  return forEachRow(Async.value_or(Otherwise), !Async || !KnowsTo || !KnowsFrom,
                    Size, [=](size_t Y, size_t Z) {
                      std::memmove(To.row(Y, Z), From.row(Y, Z), Size.width);
                    });
}

static hipError_t copyBytes(void *To, const void *From, size_t Size,
                            hipMemcpyKind Kind, When Async = {}) {
  return copyBox(To, From, {Size, 1, 1}, Kind, Async);
}

hipError_t hipMemcpy(void *To, const void *From, size_t Size,
                     hipMemcpyKind Kind) {
  return copyBytes(To, From, Size, Kind);
}
hipError_t hipMemcpyAsync(void *To, const void *From, size_t Size,
                          hipMemcpyKind Kind, hipStream_t S) {
  return copyBytes(To, From, Size, Kind, S);
}
hipError_t hipMemcpyWithStream(void *To, const void *From, size_t Size,
                               hipMemcpyKind Kind, hipStream_t S) {
  return copyBox(To, From, {Size, 1, 1}, Kind, {}, S);
}
hipError_t hipMemcpyHtoD(hipDeviceptr_t To, void *From, size_t Size) {
  return copyBytes(To, From, Size, hipMemcpyHostToDevice);
}
hipError_t hipMemcpyDtoH(void *To, hipDeviceptr_t From, size_t Size) {
  return copyBytes(To, From, Size, hipMemcpyDeviceToHost);
}
hipError_t hipMemcpyDtoD(hipDeviceptr_t To, hipDeviceptr_t From, size_t Size) {
  return copyBytes(To, From, Size, hipMemcpyDeviceToDevice);
}
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t To, void *From, size_t Size,
                              hipStream_t S) {
  return copyBytes(To, From, Size, hipMemcpyHostToDevice, S);
}
hipError_t hipMemcpyDtoHAsync(void *To, hipDeviceptr_t From, size_t Size,
                              hipStream_t S) {
  return copyBytes(To, From, Size, hipMemcpyDeviceToHost, S);
}
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t To, hipDeviceptr_t From,
                              size_t Size, hipStream_t S) {
  return copyBytes(To, From, Size, hipMemcpyDeviceToDevice, S);
}

hipError_t hipMemcpyPeer(void *To, int ToDevice, const void *From,
                         int FromDevice, size_t Size) {
  return ToDevice || FromDevice
             ? done(hipErrorInvalidDevice)
             : copyBytes(To, From, Size, hipMemcpyDeviceToDevice);
}
hipError_t hipMemcpyPeerAsync(void *To, int ToDevice, const void *From,
                              int FromDevice, size_t Size, hipStream_t S) {
  return ToDevice || FromDevice
             ? done(hipErrorInvalidDevice)
             : copyBytes(To, From, Size, hipMemcpyDeviceToDevice, S);
}

static hipError_t copyPitched(Rows To, Rows From, hipExtent Size,
                              hipMemcpyKind Kind, When Async) {
  if (!To.Start || !From.Start)
    return invalid();
  if (Size.width > std::min(To.Pitch, From.Pitch))
    return done(hipErrorInvalidPitchValue);
  return copyBox(To, From, Size, Kind, Async);
}

hipError_t hipMemcpy2D(void *To, size_t ToPitch, const void *From,
                       size_t FromPitch, size_t Width, size_t Height,
                       hipMemcpyKind Kind) {
  return copyPitched({To, ToPitch}, {From, FromPitch}, {Width, Height, 1}, Kind,
                     {});
}
hipError_t hipMemcpy2DAsync(void *To, size_t ToPitch, const void *From,
                            size_t FromPitch, size_t Width, size_t Height,
                            hipMemcpyKind Kind, hipStream_t S) {
  return copyPitched({To, ToPitch}, {From, FromPitch}, {Width, Height, 1}, Kind,
                     S);
}

static hipError_t copy3D(const hipMemcpy3DParms *P, When Async) {
  if (!P || P->srcArray || P->dstArray)
    return invalid();
  return copyPitched({P->dstPtr, P->dstPos}, {P->srcPtr, P->srcPos}, P->extent,
                     P->kind, Async);
}
hipError_t hipMemcpy3D(const hipMemcpy3DParms *P) { return copy3D(P, {}); }
hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *P, hipStream_t S) {
  return copy3D(P, S);
}

/// The driver's calls may leave a pitch out.
static Rows driverRows(hipMemoryType Type, const void *Host, void *OnDevice,
                       size_t Pitch, size_t Height, hipPos At, size_t Width) {
  void *Start = Type == hipMemoryTypeArray  ? nullptr
                : Type == hipMemoryTypeHost ? const_cast<void *>(Host)
                                            : OnDevice;
  return {{Start, Pitch ? Pitch : Width, Width, Height}, At};
}

static hipError_t copyForDriver(const hip_Memcpy2D *P, When Async) {
  if (!P)
    return invalid();
  const size_t Width = P->WidthInBytes;
  return copyPitched(
      driverRows(P->dstMemoryType, P->dstHost, P->dstDevice, P->dstPitch, 0,
                 {P->dstXInBytes, P->dstY, 0}, Width),
      driverRows(P->srcMemoryType, P->srcHost, P->srcDevice, P->srcPitch, 0,
                 {P->srcXInBytes, P->srcY, 0}, Width),
      {Width, P->Height, 1}, hipMemcpyDefault, Async);
}
hipError_t hipMemcpyParam2D(const hip_Memcpy2D *P) {
  return copyForDriver(P, {});
}
hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D *P, hipStream_t S) {
  return copyForDriver(P, S);
}
hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *P) {
  return copyForDriver(P, {});
}

static hipError_t copyForDriver(const HIP_MEMCPY3D *P, When Async) {
  if (!P)
    return invalid();
  const size_t Width = P->WidthInBytes;
  return copyPitched(
      driverRows(P->dstMemoryType, P->dstHost, P->dstDevice, P->dstPitch,
                 P->dstHeight ? P->dstHeight : P->Height,
                 {P->dstXInBytes, P->dstY, P->dstZ}, Width),
      driverRows(P->srcMemoryType, P->srcHost, P->srcDevice, P->srcPitch,
                 P->srcHeight ? P->srcHeight : P->Height,
                 {P->srcXInBytes, P->srcY, P->srcZ}, Width),
      {Width, P->Height, P->Depth}, hipMemcpyDefault, Async);
}
hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D *P) {
  return copyForDriver(P, {});
}
hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *P, hipStream_t S) {
  return copyForDriver(P, S);
}

/// Exactly one of \p To and \p From is the variable, and is null.
static hipError_t copyVariable(const void *Symbol, size_t Offset, void *To,
                               const void *From, size_t Size,
                               hipMemcpyKind Kind, When Async) {
  const MutableArrayRef<uint8_t> Variable = device().findVariable(Symbol);
  if (Variable.empty())
    return done(hipErrorInvalidSymbol);
  if ((!To && !From) || SaturatingAdd(Offset, Size) > Variable.size())
    return invalid();
  if (Kind == hipMemcpyHostToHost ||
      Kind == (To ? hipMemcpyHostToDevice : hipMemcpyDeviceToHost))
    return done(hipErrorInvalidMemcpyDirection);
  uint8_t *const Part = Variable.data() + Offset;
  return copyBytes(To ? To : Part, To ? Part : From, Size, Kind, Async);
}

hipError_t hipMemcpyToSymbol(const void *Symbol, const void *From, size_t Size,
                             size_t Offset, hipMemcpyKind Kind) {
  return copyVariable(Symbol, Offset, nullptr, From, Size, Kind, {});
}
hipError_t hipMemcpyToSymbolAsync(const void *Symbol, const void *From,
                                  size_t Size, size_t Offset,
                                  hipMemcpyKind Kind, hipStream_t S) {
  return copyVariable(Symbol, Offset, nullptr, From, Size, Kind, S);
}
hipError_t hipMemcpyFromSymbol(void *To, const void *Symbol, size_t Size,
                               size_t Offset, hipMemcpyKind Kind) {
  return copyVariable(Symbol, Offset, To, nullptr, Size, Kind, {});
}
hipError_t hipMemcpyFromSymbolAsync(void *To, const void *Symbol, size_t Size,
                                    size_t Offset, hipMemcpyKind Kind,
                                    hipStream_t S) {
  return copyVariable(Symbol, Offset, To, nullptr, Size, Kind, S);
}

/// The width of \p Size counts elements.
template <class T>
static hipError_t fillBox(Rows To, T Value, hipExtent Size, When Async = {}) {
  const size_t Count = Size.width;
  Size.width = SaturatingMultiply(Count, sizeof(T));
  if (isEmpty(Size))
    return done();
  const std::optional<Allocation> Owner = device().Memory.find(To.Start);
  if (!Owner || !Owner->holds(addressOf(To.Start), To.span(Size)))
    return invalid();
  return forEachRow(Async.value_or(nullptr), !Async, Size,
                    [=](size_t Y, size_t Z) {
                      uint8_t *const Row = To.row(Y, Z);
                      for (size_t N = 0; N < Count; ++N)
                        std::memcpy(Row + N * sizeof(T), &Value, sizeof(T));
                    });
}

hipError_t hipMemset(void *To, int Value, size_t Size) {
  return fillBox<uint8_t>(To, Value, {Size, 1, 1});
}
hipError_t hipMemsetAsync(void *To, int Value, size_t Size, hipStream_t S) {
  return fillBox<uint8_t>(To, Value, {Size, 1, 1}, S);
}
hipError_t hipMemsetD8(hipDeviceptr_t To, unsigned char Value, size_t Count) {
  return fillBox(To, Value, {Count, 1, 1});
}
hipError_t hipMemsetD8Async(hipDeviceptr_t To, unsigned char Value,
                            size_t Count, hipStream_t S) {
  return fillBox(To, Value, {Count, 1, 1}, S);
}
hipError_t hipMemsetD16(hipDeviceptr_t To, unsigned short Value, size_t Count) {
  return fillBox(To, Value, {Count, 1, 1});
}
hipError_t hipMemsetD16Async(hipDeviceptr_t To, unsigned short Value,
                             size_t Count, hipStream_t S) {
  return fillBox(To, Value, {Count, 1, 1}, S);
}
hipError_t hipMemsetD32(hipDeviceptr_t To, int Value, size_t Count) {
  return fillBox(To, Value, {Count, 1, 1});
}
hipError_t hipMemsetD32Async(hipDeviceptr_t To, int Value, size_t Count,
                             hipStream_t S) {
  return fillBox(To, Value, {Count, 1, 1}, S);
}

static hipError_t fillPitched(Rows To, int Value, hipExtent Size, When Async) {
  return !To.Start || Size.width > To.Pitch
             ? invalid()
             : fillBox<uint8_t>(To, Value, Size, Async);
}
hipError_t hipMemset2D(void *To, size_t Pitch, int Value, size_t Width,
                       size_t Height) {
  return fillPitched({To, Pitch}, Value, {Width, Height, 1}, {});
}
hipError_t hipMemset2DAsync(void *To, size_t Pitch, int Value, size_t Width,
                            size_t Height, hipStream_t S) {
  return fillPitched({To, Pitch}, Value, {Width, Height, 1}, S);
}
hipError_t hipMemset3D(hipPitchedPtr To, int Value, hipExtent Size) {
  return fillPitched(To, Value, Size, {});
}
hipError_t hipMemset3DAsync(hipPitchedPtr To, int Value, hipExtent Size,
                            hipStream_t S) {
  return fillPitched(To, Value, Size, S);
}
