//===- Graphs.cpp - Graphs that streams capture ---------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The calls that add or change single nodes are missing.
///
//===----------------------------------------------------------------------===//

#include "Runtime/API/Calls.h"
#include <atomic>

using namespace llvm;
using namespace llvm::wavefold::runtime;

namespace {
/// The graphs that have a handle of one type.
template <class Handle> class Graphs {
public:
  Handle add(Graph Work) {
    auto New = std::make_unique<Graph>(std::move(Work));
    const auto Key = reinterpret_cast<Handle>(New.get());
    const std::lock_guard Held(Lock);
    All[Key] = std::move(New);
    return Key;
  }
  std::optional<Graph> find(Handle Key) {
    const std::lock_guard Held(Lock);
    const auto It = All.find(Key);
    return It == All.end() ? std::nullopt : std::optional(*It->second);
  }
  void replace(Handle Key, Graph Work) {
    const std::lock_guard Held(Lock);
    if (const auto It = All.find(Key); It != All.end())
      *It->second = std::move(Work);
  }
  hipError_t destroy(Handle Key) {
    const std::lock_guard Held(Lock);
    return All.erase(Key) ? done() : invalid();
  }
  /// A program may destroy its graphs while it exits.
  static Graphs &get() {
    static auto *Only = new Graphs;
    return *Only;
  }

private:
  std::mutex Lock;
  DenseMap<const void *, std::unique_ptr<Graph>> All;
};
using Templates = Graphs<hipGraph_t>;
using Executables = Graphs<hipGraphExec_t>;
} // namespace

hipError_t hipStreamBeginCapture(hipStream_t Handle,
                                 hipStreamCaptureMode Mode) {
  static std::atomic<uint64_t> LastID;
  const StreamRef S = findStream(Handle);
  if (!S)
    return badHandle();
  if (unsigned(Mode) > hipStreamCaptureModeRelaxed)
    return invalid();
  if (S == device().Queues.Null)
    return done(hipErrorStreamCaptureUnsupported);
  return device().Queues.withCapture(S, [&](std::shared_ptr<Capture> &Own) {
    if (Own)
      return done(hipErrorIllegalState);
    Own = std::make_shared<Capture>(S.get(), ++LastID);
    return done();
  });
}

hipError_t hipStreamEndCapture(hipStream_t Handle, hipGraph_t *Out) {
  const StreamRef S = findStream(Handle);
  if (!S)
    return badHandle();
  if (!Out)
    return invalid();
  *Out = nullptr;
  return device().Queues.withCapture(S, [&](std::shared_ptr<Capture> &Own) {
    if (!Own || Own->Origin != S.get())
      return done(Own ? hipErrorStreamCaptureUnmatched : hipErrorIllegalState);
    Own->HasEnded = true;
    if (Own->IsSpoilt || !Own->isJoined())
      return done(Own->IsSpoilt ? hipErrorStreamCaptureInvalidated
                                : hipErrorStreamCaptureUnjoined);
    return give(Out, Templates::get().add(std::move(Own->Work)));
  });
}

hipError_t hipStreamGetCaptureInfo(hipStream_t Handle,
                                   hipStreamCaptureStatus *Status,
                                   unsigned long long *ID) {
  const StreamRef S = findStream(Handle);
  if (!S)
    return badHandle();
  return device().Queues.withCapture(S, [&](std::shared_ptr<Capture> &Own) {
    if (Own && ID)
      *ID = Own->ID;
    return give(Status, !Own            ? hipStreamCaptureStatusNone
                        : Own->IsSpoilt ? hipStreamCaptureStatusInvalidated
                                        : hipStreamCaptureStatusActive);
  });
}
hipError_t hipStreamIsCapturing(hipStream_t Handle,
                                hipStreamCaptureStatus *Status) {
  return hipStreamGetCaptureInfo(Handle, Status, nullptr);
}

/// Every mode acts as the relaxed one.
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *Mode) {
  static thread_local hipStreamCaptureMode Own = hipStreamCaptureModeGlobal;
  if (!Mode || unsigned(*Mode) > hipStreamCaptureModeRelaxed)
    return invalid();
  std::swap(*Mode, Own);
  return done();
}

hipError_t hipGraphCreate(hipGraph_t *Out, unsigned Flags) {
  return Out && !Flags ? give(Out, Templates::get().add({})) : invalid();
}

hipError_t hipGraphClone(hipGraph_t *Out, hipGraph_t From) {
  std::optional<Graph> Work = Templates::get().find(From);
  return Out && Work ? give(Out, Templates::get().add(std::move(*Work)))
                     : invalid();
}

hipError_t hipGraphDestroy(hipGraph_t Handle) {
  return Templates::get().destroy(Handle);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *Out, hipGraph_t From,
                                        unsigned long long) {
  std::optional<Graph> Work = Templates::get().find(From);
  return Out && Work ? give(Out, Executables::get().add(std::move(*Work)))
                     : invalid();
}
hipError_t hipGraphInstantiate(hipGraphExec_t *Out, hipGraph_t From,
                               hipGraphNode_t *, char *, size_t) {
  return hipGraphInstantiateWithFlags(Out, From, 0);
}

hipError_t hipGraphExecUpdate(hipGraphExec_t Handle, hipGraph_t From,
                              hipGraphNode_t *Culprit,
                              hipGraphExecUpdateResult *Result) {
  std::optional<Graph> Old = Executables::get().find(Handle),
                       New = Templates::get().find(From);
  if (!Old || !New || !Culprit || !Result)
    return invalid();
  *Culprit = nullptr;
  if (Old->size() != New->size()) {
    *Result = hipGraphExecUpdateErrorTopologyChanged;
    return done(hipErrorGraphExecUpdateFailure);
  }
  Executables::get().replace(Handle, std::move(*New));
  return give(Result, hipGraphExecUpdateSuccess);
}

hipError_t hipGraphUpload(hipGraphExec_t Handle, hipStream_t In) {
  if (!findStream(In))
    return badHandle();
  return Executables::get().find(Handle) ? done() : invalid();
}

hipError_t hipGraphLaunch(hipGraphExec_t Handle, hipStream_t In) {
  std::optional<Graph> Work = Executables::get().find(Handle);
  if (!Work)
    return invalid();
  return submit(In, [Work = std::move(*Work)] {
    for (const auto &Command : Work)
      (*Command)();
  });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t Handle) {
  return Executables::get().destroy(Handle);
}
