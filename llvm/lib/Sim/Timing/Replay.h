//===- Replay.h - Times traces on one unit of the GPU -----------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The waves of as many groups as fit compete for the unit's ports, the oldest
/// first. The other units only show in the share of the outer memory that is
/// left for this one.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_TIMING_REPLAY_H
#define LLVM_LIB_SIM_TIMING_REPLAY_H

#include "Sim/Timing/Costs.h"
#include "Sim/Timing/Recorder.h"
#include <map>

namespace llvm::wavefold::sim {

/// What a wave spends a cycle on.
enum class Stall : uint8_t {
  Issue,
  Operand,
  Port,
  Local,
  Memory,
  ScalarMemory,
  Barrier,
  Branch
};
constexpr unsigned NumStalls = unsigned(Stall::Branch) + 1;

struct InstructionTime {
  uint64_t Count = 0;
  /// The cycles of all waves, from the instruction before to this one.
  std::array<double, NumStalls> Cycles = {};
};

struct Workload {
  /// The groups take these in turn.
  SmallVector<const Recorder *> Traces;
  uint64_t NumGroups;
  unsigned NumResident, NumBusyUnits;
  /// The bytes that the whole launch touches.
  double Footprint;
  /// With several dies: what their second levels fetch from the last, for each
  /// line that is new to a group. Neighbours are on other dies, so it can be
  /// over 1.
  double FetchesOfDies;
  /// Of the lines that are new to a group, those that no other has fetched.
  double ShareOfNewLines;
  /// A group spans both halves of a unit. Only otherwise do the halves of LDS
  /// work side by side.
  bool SpansHalves;
};

struct Replayed {
  double Cycles = 0;
  /// For each port, the share of the time that it works. For those to LDS and
  /// to memory, that is of their paths.
  std::array<double, NumPorts> Busy = {};
  /// The same for the busiest of the levels beyond the first.
  double OuterMemoryBusy = 0;
  std::map<uint64_t, InstructionTime> ByAddress;
};

Replayed replay(Program &P, const Hardware &H, const Workload &Work);

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_TIMING_REPLAY_H
