//===- Turns.h - Orders the workgroups of a launch --------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Groups run side by side on threads. One that does what others could notice,
/// such as an atomic, first waits for its turn, which comes when all earlier
/// groups have ended. So results are those of running the groups in order.
///
/// A group that is waiting for a later one passes its turn on. That depends
/// only on what the group computes, and so repeats too.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_MACHINE_TURNS_H
#define LLVM_LIB_SIM_MACHINE_TURNS_H

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <set>

namespace llvm::wavefold::sim {

/// The most groups that can wait for each other.
constexpr unsigned MaxResidentGroups = 256;

class Turns {
public:
  /// \p AddThread starts another thread that takes groups. It is called with a
  /// lock held.
  Turns(uint64_t First, uint64_t End, std::function<void()> AddThread);

  /// The number of the next group to run, if there is one.
  std::optional<uint64_t> take();
  /// These two return when it is the group's turn, or false after cancel.
  bool await(uint64_t Group);
  bool pass(uint64_t Group);
  void finish(uint64_t Group);

  void cancel();
  bool isCancelled() const { return IsCancelled; }

  /// How often a wave has reached a barrier of the whole grid. Only the group
  /// that has the turn may use it.
  uint64_t NumArrivals = 0;

private:
  bool await(uint64_t Group, std::unique_lock<std::mutex> &Held);
  void advance();

  /// The number after that of the last group.
  const uint64_t End;
  const std::function<void()> AddThread;
  std::mutex Lock;
  std::condition_variable HasAdmitted;
  /// A group waits for its turn at the one that its number picks.
  std::condition_variable HasTurn[MaxResidentGroups];
  /// The groups that are resident. It is the turn of the first.
  std::deque<uint64_t> Queue;
  /// Those of them that have ended before their turn.
  std::set<uint64_t> Finished;
  uint64_t NextToAdmit, NextToTake;
  unsigned NumAdded = 0;
  std::atomic<bool> IsCancelled = false;
};

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_MACHINE_TURNS_H
