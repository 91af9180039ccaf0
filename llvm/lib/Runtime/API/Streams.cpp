//===- Streams.cpp - Streams, events and callbacks ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/API/Calls.h"
#include <thread>

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::runtime;

/// A lower number is a higher priority. It changes nothing here.
constexpr int LeastPriority = 1, GreatestPriority = -1;

static Streams &queues() { return device().Queues; }

thread_local bool runtime::UsesThreadStream = false;

StreamRef runtime::findStream(hipStream_t Handle) {
  static thread_local StreamRef Own;
  if (Handle == hipStreamPerThread || (!Handle && UsesThreadStream))
    return Own ? Own : Own = std::make_shared<Stream>();
  return !Handle || Handle == hipStreamLegacy ? queues().Null
                                              : queues().findStream(Handle);
}

hipError_t hipStreamCreateWithPriority(hipStream_t *Out, unsigned Flags,
                                       int Priority) {
  if (!Out || Flags > hipStreamNonBlocking)
    return invalid();
  const StreamRef S = queues().create(
      !Flags, std::clamp(Priority, GreatestPriority, LeastPriority));
  return give(Out, reinterpret_cast<hipStream_t>(S.get()));
}
hipError_t hipStreamCreateWithFlags(hipStream_t *Out, unsigned Flags) {
  return hipStreamCreateWithPriority(Out, Flags, 0);
}
hipError_t hipStreamCreate(hipStream_t *Out) {
  return hipStreamCreateWithPriority(Out, 0, 0);
}

hipError_t hipDeviceGetStreamPriorityRange(int *Least, int *Greatest) {
  if (Least)
    *Least = LeastPriority;
  return Greatest ? give(Greatest, GreatestPriority) : done();
}

hipError_t hipStreamDestroy(hipStream_t Handle) {
  return queues().destroyStream(Handle) ? done() : badHandle();
}

hipError_t hipStreamGetFlags(hipStream_t Handle, unsigned *Flags) {
  const StreamRef S = findStream(Handle);
  return S ? give(Flags, S->IsBlocking ? 0 : hipStreamNonBlocking)
           : badHandle();
}

hipError_t hipStreamGetPriority(hipStream_t Handle, int *Priority) {
  const StreamRef S = findStream(Handle);
  return S ? give(Priority, S->Priority) : badHandle();
}

hipError_t hipStreamGetDevice(hipStream_t Handle, hipDevice_t *Ordinal) {
  return findStream(Handle) ? give(Ordinal, 0) : badHandle();
}
int hipGetStreamDeviceId(hipStream_t Handle) {
  return findStream(Handle) ? 0 : -1;
}

/// Work that is only being captured cannot be waited for.
static bool spoilsCapture(const StreamRef &S) {
  return queues().withCapture(
      S, [](auto &Own) { return Own && (Own->IsSpoilt = true); });
}

hipError_t hipStreamQuery(hipStream_t Handle) {
  const StreamRef S = findStream(Handle);
  if (!S)
    return badHandle();
  if (spoilsCapture(S))
    return done(hipErrorStreamCaptureUnsupported);
  return done(queues().isIdle(S) ? hipSuccess : hipErrorNotReady);
}

hipError_t hipStreamSynchronize(hipStream_t Handle) {
  const StreamRef S = findStream(Handle);
  if (!S)
    return badHandle();
  if (spoilsCapture(S))
    return done(hipErrorStreamCaptureUnsupported);
  queues().waitFor(S);
  return done();
}

hipError_t hipStreamWaitEvent(hipStream_t Handle, hipEvent_t Awaited,
                              unsigned Flags) {
  const StreamRef S = findStream(Handle);
  const std::optional<Event> E = queues().findEvent(Awaited);
  if (!S || !E)
    return badHandle();
  if (Flags)
    return invalid();
  const std::optional<hipError_t> InCapture = queues().withCapture(
      S, [&](std::shared_ptr<Capture> &Own) -> std::optional<hipError_t> {
        if (!E->Captured || E->Captured->HasEnded) {
          if (!Own)
            return std::nullopt;
          return E->Last.Time ? hipErrorStreamCaptureIsolation : hipSuccess;
        }
        if (S == queues().Null)
          return hipErrorStreamCaptureImplicit;
        if (Own && Own != E->Captured)
          return hipErrorStreamCaptureMerge;
        Own = E->Captured;
        Own->await(S.get(), E->Point);
        return hipSuccess;
      });
  if (!InCapture)
    queues().submit(S, [] {}, E->Last.At);
  return done(InCapture.value_or(hipSuccess));
}

hipError_t hipStreamAddCallback(hipStream_t Handle, hipStreamCallback_t Call,
                                void *Data, unsigned Flags) {
  if (!Call || Flags)
    return invalid();
  return submit(Handle, [=] { Call(Handle, hipSuccess, Data); });
}

hipError_t hipLaunchHostFunc(hipStream_t Handle, hipHostFn_t Call, void *Data) {
  return Call ? submit(Handle, [=] { Call(Data); }) : invalid();
}

template <class T> static T *findValue(void *Pointer) {
  return device().Memory.regionAt(addressOf(Pointer))
                     .holds(addressOf(Pointer), sizeof(T)) &&
                 isAddrAligned(Align::Of<T>(), Pointer)
             ? static_cast<T *>(Pointer)
             : nullptr;
}

template <class T>
static hipError_t writeValue(hipStream_t Handle, void *Pointer, T Value) {
  T *const Place = findValue<T>(Pointer);
  if (!Place)
    return invalid();
  return submit(Handle,
                [=] { __atomic_store_n(Place, Value, __ATOMIC_SEQ_CST); });
}

template <class T>
static hipError_t waitForValue(hipStream_t Handle, void *Pointer, T Value,
                               unsigned Test, T Mask) {
  T *const Place = findValue<T>(Pointer);
  if (!Place || Test > hipStreamWaitValueNor)
    return invalid();
  auto Holds = [=] {
    const T Seen = __atomic_load_n(Place, __ATOMIC_SEQ_CST) & Mask;
    return Test == hipStreamWaitValueGte   ? Seen >= Value
           : Test == hipStreamWaitValueEq  ? Seen == Value
           : Test == hipStreamWaitValueAnd ? (Seen & Value) != 0
                                           : (~(Seen | Value) & Mask) != 0;
  };
  return submit(Handle, [Holds] {
    while (!Holds())
      std::this_thread::sleep_for(std::chrono::microseconds(100));
  });
}

hipError_t hipStreamWriteValue32(hipStream_t S, void *Pointer, uint32_t Value,
                                 unsigned) {
  return writeValue(S, Pointer, Value);
}
hipError_t hipStreamWriteValue64(hipStream_t S, void *Pointer, uint64_t Value,
                                 unsigned) {
  return writeValue(S, Pointer, Value);
}
hipError_t hipStreamWaitValue32(hipStream_t S, void *Pointer, uint32_t Value,
                                unsigned Test, uint32_t Mask) {
  return waitForValue(S, Pointer, Value, Test, Mask);
}
hipError_t hipStreamWaitValue64(hipStream_t S, void *Pointer, uint64_t Value,
                                unsigned Test, uint64_t Mask) {
  return waitForValue(S, Pointer, Value, Test, Mask);
}

hipError_t hipEventCreateWithFlags(hipEvent_t *Out, unsigned Flags) {
  constexpr unsigned Releases = hipEventDisableSystemFence |
                                hipEventReleaseToDevice |
                                hipEventReleaseToSystem,
                     Known = Releases | hipEventBlockingSync |
                             hipEventDisableTiming | hipEventInterprocess;
  if (!Out || Flags & ~Known || llvm::popcount(Flags & Releases) > 1 ||
      (Flags & hipEventInterprocess && !(Flags & hipEventDisableTiming)))
    return invalid();
  return give(Out, reinterpret_cast<hipEvent_t>(queues().createEvent(Flags)));
}
hipError_t hipEventCreate(hipEvent_t *Out) {
  return hipEventCreateWithFlags(Out, 0);
}

hipError_t hipEventDestroy(hipEvent_t Handle) {
  return queues().destroyEvent(Handle) ? done() : badHandle();
}

hipError_t hipEventRecord(hipEvent_t Recorded, hipStream_t Handle) {
  const StreamRef S = findStream(Handle);
  return S && queues().record(Recorded, S) ? done() : badHandle();
}

extern "C" hipError_t hipEventRecordWithFlags(hipEvent_t Recorded,
                                              hipStream_t Handle,
                                              unsigned Flags) {
  return Flags ? invalid() : hipEventRecord(Recorded, Handle);
}

hipError_t hipEventQuery(hipEvent_t Handle) {
  const std::optional<Event> E = queues().findEvent(Handle);
  if (!E)
    return badHandle();
  return done(queues().isReached(E->Last.At) ? hipSuccess : hipErrorNotReady);
}

hipError_t hipEventSynchronize(hipEvent_t Handle) {
  const std::optional<Event> E = queues().findEvent(Handle);
  if (!E)
    return badHandle();
  queues().wait(E->Last.At);
  return done();
}

hipError_t hipEventElapsedTime(float *Milliseconds, hipEvent_t Start,
                               hipEvent_t Stop) {
  if (!Milliseconds)
    return invalid();
  const std::optional<Event> First = queues().findEvent(Start),
                             Last = queues().findEvent(Stop);
  if (!First || !Last || !First->Last.Time || !Last->Last.Time ||
      (First->Flags | Last->Flags) & hipEventDisableTiming)
    return badHandle();
  if (!queues().isReached(First->Last.At) || !queues().isReached(Last->Last.At))
    return done(hipErrorNotReady);
  return give(Milliseconds, std::chrono::duration<float, std::milli>(
                                *Last->Last.Time - *First->Last.Time)
                                .count());
}
