//===- Streams.h - Work in order, beside the host ---------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A stream has a thread for as long as it has work. So streams overlap with
/// the host and with each other, as on a GPU, and a program that forgets to
/// wait does see stale data.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_RUNTIME_STREAMS_H
#define LLVM_LIB_RUNTIME_STREAMS_H

#include "Runtime/Capture.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>

namespace llvm::wavefold::runtime {

using StreamRef = std::shared_ptr<Stream>;

/// The point at which a stream has done its first so many commands.
struct Marker {
  StreamRef In;
  uint64_t Count = 0;
};

struct Stream {
  /// It waits for the null stream, and that for it.
  bool IsBlocking = true;
  int Priority = 0;

private:
  friend class Streams;
  struct Command {
    /// It is the stream's command of this number, counting from 0.
    uint64_t Number;
    SmallVector<Marker, 1> After;
    unique_function<void()> Work;
  };
  std::deque<Command> Queue;
  uint64_t NumSubmitted = 0, NumDone = 0;
  bool HasThread = false;
  std::shared_ptr<Capture> Capturing;
};

/// One recording of an event.
struct Recording {
  Marker At;
  /// Set once the marker is reached.
  std::shared_ptr<std::chrono::steady_clock::time_point> Time;
};

struct Event {
  unsigned Flags = 0;
  Recording Last;
  /// Where it was last recorded, if that was in a capture.
  std::shared_ptr<Capture> Captured;
  Capture::Progress Point;
};

/// Any thread may use it. Handles are checked, and then mean the same for as
/// long as a caller keeps their object.
class Streams {
public:
  Streams();

  StreamRef create(bool IsBlocking, int Priority);
  StreamRef findStream(const void *Handle);
  /// Its work still runs.
  bool destroyStream(const void *Handle);

  void submit(const StreamRef &S, unique_function<void()> Work,
              const Marker &After = {});
  /// Does the work on the caller's thread, at its place in the stream.
  void perform(const StreamRef &S, function_ref<void()> Work);
  /// For the null stream, these two also cover the streams that it waits for.
  void waitFor(const StreamRef &S);
  bool isIdle(const StreamRef &S);
  bool isReached(const Marker &M);
  void wait(const Marker &M);
  void waitForAll();
  /// Whether the caller is a stream's thread, as in a callback.
  static bool isOwnThread();

  /// Calls \p Use with the capture that \p S is part of, or null, while no
  /// other thread can change it.
  template <class Fn> auto withCapture(const StreamRef &S, Fn Use) {
    const std::lock_guard Held(Lock);
    return Use(captureOf(*S));
  }

  Event *createEvent(unsigned Flags);
  /// A copy, as another thread may record the event again.
  std::optional<Event> findEvent(const void *Handle);
  bool destroyEvent(const void *Handle);
  bool record(const void *Handle, const StreamRef &S);
  /// Destroys each stream and event that has a handle.
  void destroyAll();

  const StreamRef Null;

private:
  static std::shared_ptr<Capture> &captureOf(Stream &S);
  SmallVector<Marker, 1> predecessors(const StreamRef &S) const;
  Marker push(const StreamRef &S, unique_function<void()> Work,
              const Marker &After);
  void carryOut(Stream &S, Stream::Command C,
                std::unique_lock<std::mutex> &Held);
  void drain(const StreamRef &S);
  static bool hasPassed(const Marker &M) {
    return !M.In || M.In->NumDone >= M.Count;
  }

  std::mutex Lock;
  std::condition_variable HasProgressed;
  DenseMap<const void *, StreamRef> Open;
  /// Those with work that is not done, open or not.
  SmallVector<StreamRef> Busy;
  DenseMap<const void *, std::unique_ptr<Event>> Events;
};

} // namespace llvm::wavefold::runtime

#endif // LLVM_LIB_RUNTIME_STREAMS_H
