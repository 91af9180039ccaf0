//===- Streams.cpp - Work in order, beside the host -----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Streams.h"
#include "llvm/ADT/STLExtras.h"
#include <cfenv>
#include <thread>

namespace llvm::wavefold::runtime {

Streams::Streams() : Null(std::make_shared<Stream>()) {}

StreamRef Streams::create(bool IsBlocking, int Priority) {
  auto S = std::make_shared<Stream>();
  S->IsBlocking = IsBlocking;
  S->Priority = Priority;
  const std::lock_guard Held(Lock);
  return Open[S.get()] = S;
}

StreamRef Streams::findStream(const void *Handle) {
  const std::lock_guard Held(Lock);
  return Open.lookup(Handle);
}

bool Streams::destroyStream(const void *Handle) {
  const std::lock_guard Held(Lock);
  return Open.erase(Handle);
}

std::shared_ptr<Capture> &Streams::captureOf(Stream &S) {
  if (S.Capturing && S.Capturing->HasEnded)
    S.Capturing = nullptr;
  return S.Capturing;
}

SmallVector<Marker, 1> Streams::predecessors(const StreamRef &S) const {
  SmallVector<Marker, 1> Markers;
  for (const StreamRef &Other : Busy)
    if (Other == S ||
        (S->IsBlocking && Other->IsBlocking && (S == Null || Other == Null)))
      Markers.push_back({Other, Other->NumSubmitted});
  return Markers;
}

void Streams::carryOut(Stream &S, Stream::Command C,
                       std::unique_lock<std::mutex> &Held) {
  HasProgressed.wait(Held, [&] { return all_of(C.After, hasPassed); });
  assert(S.NumDone == C.Number && "a stream's commands are out of order");
  Held.unlock();
  std::exchange(C.Work, nullptr)();
  Held.lock();
  if (++S.NumDone == S.NumSubmitted)
    erase_if(Busy, [&](const StreamRef &Each) { return Each.get() == &S; });
  HasProgressed.notify_all();
}

static thread_local bool IsOwnThread = false;

bool Streams::isOwnThread() { return IsOwnThread; }

void Streams::drain(const StreamRef &S) {
  IsOwnThread = true;
  // The program may have made the host flush denormals, or round otherwise.
  std::fesetenv(FE_DFL_ENV);
  std::unique_lock Held(Lock);
  while (!S->Queue.empty()) {
    Stream::Command First = std::move(S->Queue.front());
    S->Queue.pop_front();
    carryOut(*S, std::move(First), Held);
  }
  S->HasThread = false;
}

Marker Streams::push(const StreamRef &S, unique_function<void()> Work,
                     const Marker &After) {
  S->Queue.push_back({S->NumSubmitted, predecessors(S), std::move(Work)});
  if (!hasPassed(After))
    S->Queue.back().After.push_back(After);
  if (S->NumSubmitted++ == S->NumDone)
    Busy.push_back(S);
  if (!std::exchange(S->HasThread, true))
    std::thread([this, S] { drain(S); }).detach();
  return {S, S->NumSubmitted};
}

void Streams::submit(const StreamRef &S, unique_function<void()> Work,
                     const Marker &After) {
  const std::lock_guard Held(Lock);
  if (Capture *Own = captureOf(*S).get())
    Own->add(S.get(), std::move(Work));
  else
    push(S, std::move(Work), After);
}

void Streams::perform(const StreamRef &S, function_ref<void()> Work) {
  std::unique_lock Held(Lock);
  Stream::Command C = {S->NumSubmitted, predecessors(S), Work};
  if (S->NumSubmitted++ == S->NumDone)
    Busy.push_back(S);
  carryOut(*S, std::move(C), Held);
}

bool Streams::isIdle(const StreamRef &S) {
  const std::lock_guard Held(Lock);
  return S == Null ? predecessors(S).empty() : S->NumDone == S->NumSubmitted;
}

bool Streams::isReached(const Marker &M) {
  const std::lock_guard Held(Lock);
  return hasPassed(M);
}

void Streams::wait(const Marker &M) {
  std::unique_lock Held(Lock);
  HasProgressed.wait(Held, [&] { return hasPassed(M); });
}

void Streams::waitFor(const StreamRef &S) {
  std::unique_lock Held(Lock);
  const SmallVector<Marker, 1> Markers =
      S == Null ? predecessors(S)
                : SmallVector<Marker, 1>{{S, S->NumSubmitted}};
  HasProgressed.wait(Held, [&] { return all_of(Markers, hasPassed); });
}

void Streams::waitForAll() {
  std::unique_lock Held(Lock);
  SmallVector<Marker> Markers;
  for (const StreamRef &S : Busy)
    Markers.push_back({S, S->NumSubmitted});
  HasProgressed.wait(Held, [&] { return all_of(Markers, hasPassed); });
}

Event *Streams::createEvent(unsigned Flags) {
  auto E = std::make_unique<Event>();
  E->Flags = Flags;
  Event *const Handle = E.get();
  const std::lock_guard Held(Lock);
  Events[Handle] = std::move(E);
  return Handle;
}

std::optional<Event> Streams::findEvent(const void *Handle) {
  const std::lock_guard Held(Lock);
  const auto It = Events.find(Handle);
  return It == Events.end() ? std::nullopt : std::optional(*It->second);
}

bool Streams::destroyEvent(const void *Handle) {
  const std::lock_guard Held(Lock);
  return Events.erase(Handle);
}

void Streams::destroyAll() {
  const std::lock_guard Held(Lock);
  Open.clear();
  Events.clear();
}

bool Streams::record(const void *Handle, const StreamRef &S) {
  using Clock = std::chrono::steady_clock;
  const std::lock_guard Held(Lock);
  const auto It = Events.find(Handle);
  if (It == Events.end())
    return false;
  It->second->Captured = captureOf(*S);
  if (Capture *Own = It->second->Captured.get()) {
    It->second->Last = {};
    It->second->Point = Own->Seen.lookup(S.get());
    return true;
  }
  auto Time = std::make_shared<Clock::time_point>(Clock::now());
  It->second->Last = {predecessors(S).empty()
                          ? Marker()
                          : push(S, [Time] { *Time = Clock::now(); }, {}),
                      Time};
  return true;
}

} // namespace llvm::wavefold::runtime
