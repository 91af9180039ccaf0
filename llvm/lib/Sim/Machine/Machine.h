//===- Machine.h - Runs a kernel --------------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// In a Machine, workgroups run one after another, and the waves of a group in
/// turn, so a run is deterministic.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_MACHINE_MACHINE_H
#define LLVM_LIB_SIM_MACHINE_MACHINE_H

#include "Sim/Machine/Dispatch.h"
#include "Sim/Machine/Observer.h"
#include "Sim/Machine/ShadowedMemory.h"
#include "Sim/Machine/WaitCounters.h"
#include "Sim/Object/Program.h"
#include <atomic>

namespace llvm::wavefold::sim {

/// Why a kernel did not finish, and where.
struct Stop {
  /// Undecided is the fault of branching on a never-written value, and
  /// Descriptor one that no input can be to blame for.
  enum Kind { Fault, Undecided, Descriptor, Limit, Unsupported } Cause;
  std::string What;
  uint64_t Address;
  Dim3 Group;
  unsigned Wave;
  std::optional<unsigned> Lane;
  /// The calls that led there, outermost first.
  SmallVector<uint64_t, 4> Calls = {};
  /// The other instruction of a race, or the other barrier.
  std::optional<uint64_t> Other = std::nullopt;

  /// Three lines: what happened, the instruction, and the lane.
  std::string describe(const Program &P, StringRef Indent = "  ") const;
};

struct Outcome {
  std::optional<Stop> Stopped;
  /// The first access beyond the launch's LDS, which a comparison runs on from.
  std::optional<Stop> Overrun;
  /// Instructions executed, each counted once for its wave.
  uint64_t Steps = 0, StepsByClass[NumInstClasses] = {};
  /// Vector ALU instructions, each counted once for every active lane.
  uint64_t LaneOperations = 0;
  /// An instruction has run that RunOptions::ApproximationError applies to.
  bool HasApproximated = false;
  /// The instructions whose Reached flag this run set.
  std::vector<Instruction *> NewlyReached;
};

struct RunOptions {
  /// For each workgroup.
  uint64_t MaxSteps = 0;
  /// Never-written bits are zeros, and no fault.
  bool AllowUnwritten = false;
  /// -1 or 1 makes rcp, rsq, sqrt, exp, log, sin and cos give the result of
  /// least or greatest magnitude that their documented error allows.
  int ApproximationError = 0;
  /// Called in this order.
  SmallVector<Observer *, 2> Observers;

  /// The inputs are made up and only a comparison matters. Then LDS starts full
  /// of LocalFill and forgives stray accesses, never-written bits are stored
  /// as such, and image instructions are hashes.
  bool IsComparison = false;
  uint32_t LocalFill = 0;
  /// How far a load may go past the end of LDS.
  uint32_t LocalPadding = 0;
  /// Turns the hash of an image instruction into its result. Without it, texels
  /// are read from global memory, and only the forms of ISA/Texels.h run.
  std::function<uint32_t(uint64_t)> HashToValue;
  /// What the encoding lacks before GFX10, by the image's isa::hashDescriptor.
  /// Without it, the kernel's argument types tell.
  const DenseMap<uint64_t, unsigned> *NumCoordinates = nullptr;
  /// Arithmetic gives negative NaNs, as it is free to.
  bool NegatesNaNs = false;
  /// If set, a branch on never-written bits is no fault. It goes as if they
  /// were zeros, or else the other way.
  std::optional<bool> FlipsUndecided;

  /// If set, nothing counts as never written. Registers, LDS and scratch start
  /// with this in each dword.
  std::optional<uint32_t> Fill;
  /// It is a fault if waves race on LDS, or if only a part of a group reaches a
  /// barrier.
  bool ChecksRaces = false, ChecksBarriers = false;
  /// How many instructions a wave runs before the next, so that one that spins
  /// on a flag lets another set it.
  uint64_t TimeSlice = 1 << 14;
  /// Gives a group, by its number, an observer of its own or none. That only
  /// gets willExecute, and may be on any thread.
  std::function<Observer *(uint64_t)> ObserverOfGroup;
};

struct Wave {
  enum { Running, Yielding, AtBarrier, Ended } State;
  unsigned Index;
  uint64_t PC;
  sem::Mode Mode;
  /// s_set_gpr_idx_on is in force.
  bool IsIndexing;
  /// It has signalled the coming barrier; that barrier has completed, but the
  /// wave has yet to wait for it.
  bool HasSignalled, IsReleased;
  /// The hardware register of that name.
  uint32_t TrapStatus;
  /// For a comparison, in which each wave has a clock of its own.
  uint64_t ClockReads;
  /// The lanes that have a work-item.
  uint64_t Lanes;
  /// The instruction that last signalled a barrier.
  const Instruction *Barrier;
  /// The value of Turns::NumArrivals that it waits for, or 0.
  uint64_t AwaitedArrivals;
  /// The addresses of the calls that have not returned.
  SmallVector<uint64_t, 4> Calls;
  /// Hashes of the last different reads that another group could change, and
  /// how many in a row have been among them.
  std::array<uint64_t, 8> LastPolls;
  unsigned NumPolls;
  RegisterFile Regs;
  WaitCounters Waits;
  ShadowedMemory Scratch;
};

/// Makes \p Waves enough for a group of \p Launch.
void addWaves(std::vector<std::unique_ptr<Wave>> &Waves,
              const Dispatch &Launch);

/// Worth keeping between runs, as it holds the waves' storage and the clock.
class Machine {
public:
  /// \p Launch must be valid, and published to \p Memory.
  Outcome run(Program &P, const Dispatch &Launch, GlobalMemory &Memory,
              const RunOptions &Options);

private:
  std::vector<std::unique_ptr<Wave>> Waves;
  std::atomic<uint64_t> ClockReads = 0;
};

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_MACHINE_MACHINE_H
