//===- Synchronize.cpp - Barriers, races and turns ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the waves of a group, and the groups of a launch, do to each other.
///
//===----------------------------------------------------------------------===//

#include "Sim/Machine/Executor.h"
#include "Sim/Machine/Turns.h"
#include "llvm/Support/FormatVariadic.h"

namespace llvm::wavefold::sim {

/// A group passes its turn on once a wave has read nothing new this often in a
/// row, and in any case after this many instructions.
constexpr unsigned MostPolls = 64;
constexpr uint64_t LongestTurn = 1 << 23;

void Executor::signalBarrier() {
  W->HasSignalled = true;
  W->Barrier = Current;
  if (const uint64_t Missing = W->Lanes & ~exec();
      Missing && Options.ChecksBarriers)
    stop(Stop::Fault,
         "a barrier is reached by only a part of its group, and this "
         "work-item has gone another way",
         countr_zero(Missing));
}

/// Blames the first wave that is not where the first to wait is.
void Executor::checkBarrier() {
  const auto *First =
      find_if(Waves, [](const auto &Each) { return Each->HasSignalled; });
  if (First == Waves.end())
    return;
  const Wave &Waiting = **First;
  for (const std::unique_ptr<Wave> &Each : Waves) {
    if (Each->HasSignalled && Each->Barrier == Waiting.Barrier &&
        Each->Calls == Waiting.Calls)
      continue;
    Result.Stopped = {
        Stop::Fault,
        std::string("a barrier is reached by only a part of its group, and "
                    "this work-item ") +
            (Each->HasSignalled ? "waits at another" : "has ended"),
        Waiting.Barrier->Address,
        Group,
        Each->Index,
        0,
        Waiting.Calls};
    if (Each->HasSignalled)
      Result.Stopped->Other = Each->Barrier->Address;
    return;
  }
}

/// The hardware's barrier does not wait for the waves that have ended.
void Executor::completeBarrier() {
  if (!all_of(Waves, [](const auto &Each) {
        return Each->HasSignalled || Each->State == Wave::Ended;
      }))
    return;
  if (Options.ChecksBarriers)
    checkBarrier();
  Global.synchronize();
  Races.forget();
  for (const std::unique_ptr<Wave> &Each : Waves) {
    Each->HasSignalled = false;
    Each->IsReleased = Each->State == Wave::Running;
    if (Each->State == Wave::AtBarrier)
      Each->State = Wave::Running;
  }
}

/// The wave passes the turn on, and runs the instruction again, until the
/// others have come. All of GWS's barriers count as one.
void Executor::waitForGrid(const Operand &NumOthers) {
  if (!Launch.GridState)
    return stop(Stop::Fault,
                "a barrier of the whole grid needs a cooperative launch");
  awaitTurn();
  if (Result.Stopped)
    return;
  if (!W->AwaitedArrivals) {
    const unsigned Lane = exec() ? countr_zero(exec()) : 0;
    W->AwaitedArrivals = alignTo(++Order->NumArrivals,
                                 require(NumOthers, Lane, "a barrier") + 1);
  }
  if (Order->NumArrivals >= W->AwaitedArrivals) {
    W->AwaitedArrivals = 0;
    return;
  }
  W->PC = Current->Address;
  W->State = Wave::Yielding;
  W->NumPolls = MostPolls;
}

void Executor::checkRace(LocalRaces::Kind What, unsigned Lane, uint32_t Address,
                         unsigned Bytes, bool Changes) {
  const std::optional<LocalRaces::Rival> Rival =
      Races.record(accessor(), What, Address, Bytes, Changes);
  if (!Rival || Result.Stopped)
    return;
  static constexpr const char *Names[] = {"a load", "a store", "an atomic"};
  stop(Stop::Fault,
       formatv("a race on LDS: {0} at address {1} has no barrier between it "
               "and {2} by {3}",
               Names[What], hex(Address), Names[Rival->What],
               Rival->Wave ? "wave " + std::to_string(*Rival->Wave)
                           : "another wave"),
       Lane);
  Result.Stopped->Other =
      Current->Address + int32_t(Rival->Instruction - Current->Address);
}

void Executor::awaitTurn() {
  if (!Order || HasTurn)
    return;
  HasTurn = Order->await(GroupNumber);
  TurnStart = Result.Steps;
  if (!HasTurn)
    stop(Stop::Limit, "an earlier group has stopped");
}

void Executor::notePoll(uint64_t Address, uint64_t Value) {
  const uint64_t Key = mix(Address, Value);
  auto &Last = W->LastPolls;
  if (is_contained(Last, Key)) {
    ++W->NumPolls;
  } else {
    std::copy(Last.begin() + 1, Last.end(), Last.begin());
    Last.back() = Key;
    W->NumPolls = 0;
  }
  if (W->NumPolls >= MostPolls)
    W->State = Wave::Yielding;
}

void Executor::shareTurn() {
  if (!Order)
    return;
  if (HasTurn &&
      (std::exchange(W->NumPolls, W->NumPolls % MostPolls) >= MostPolls ||
       Result.Steps - TurnStart > LongestTurn)) {
    HasTurn = Order->pass(GroupNumber);
    TurnStart = Result.Steps;
  }
  if (Order->isCancelled())
    stop(Stop::Limit, "an earlier group has stopped");
}

} // namespace llvm::wavefold::sim
