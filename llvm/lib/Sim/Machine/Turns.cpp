//===- Turns.cpp - Orders the workgroups of a launch ----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Machine/Turns.h"
#include <cassert>

namespace llvm::wavefold::sim {

Turns::Turns(uint64_t First, uint64_t End, std::function<void()> AddThread)
    : End(End), AddThread(std::move(AddThread)), NextToAdmit(First),
      NextToTake(First) {
  while (NextToAdmit < std::min(End, First + MaxResidentGroups))
    Queue.push_back(NextToAdmit++);
}

std::optional<uint64_t> Turns::take() {
  std::unique_lock Held(Lock);
  HasAdmitted.wait(Held, [&] {
    return IsCancelled || NextToTake == End || NextToTake < NextToAdmit;
  });
  if (IsCancelled || NextToTake == End)
    return std::nullopt;
  return NextToTake++;
}

bool Turns::await(uint64_t Group, std::unique_lock<std::mutex> &Held) {
  HasTurn[Group % MaxResidentGroups].wait(
      Held, [&] { return IsCancelled || Queue.front() == Group; });
  return !IsCancelled;
}

bool Turns::await(uint64_t Group) {
  std::unique_lock Held(Lock);
  return await(Group, Held);
}

void Turns::advance() {
  while (!Queue.empty() && Finished.erase(Queue.front())) {
    Queue.pop_front();
    if (NextToAdmit < End) {
      Queue.push_back(NextToAdmit++);
      HasAdmitted.notify_all();
    }
  }
  if (!Queue.empty())
    HasTurn[Queue.front() % MaxResidentGroups].notify_all();
}

bool Turns::pass(uint64_t Group) {
  std::unique_lock Held(Lock);
  assert(Queue.front() == Group && "it is not this group's turn");
  Queue.pop_front();
  Queue.push_back(Group);
  // This thread is lost to the groups that have yet to start.
  if (NextToTake < End && NumAdded < MaxResidentGroups) {
    ++NumAdded;
    AddThread();
  }
  advance();
  return await(Group, Held);
}

void Turns::finish(uint64_t Group) {
  const std::lock_guard Held(Lock);
  Finished.insert(Group);
  if (Queue.front() == Group)
    advance();
}

void Turns::cancel() {
  const std::lock_guard Held(Lock);
  IsCancelled = true;
  HasAdmitted.notify_all();
  for (std::condition_variable &Each : HasTurn)
    Each.notify_all();
}

} // namespace llvm::wavefold::sim
