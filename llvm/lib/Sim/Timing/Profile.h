//===- Profile.h - The modelled time of a launch ----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A few groups are recorded as they run. Copies of them then fill one unit of
/// the GPU, and stand for all.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_TIMING_PROFILE_H
#define LLVM_LIB_SIM_TIMING_PROFILE_H

#include "Sim/Timing/Replay.h"

namespace llvm::wavefold::sim {

struct Profile {
  const Hardware *On;
  double Cycles;
  unsigned WavesOfSIMD;
  /// What keeps more groups from a unit.
  StringRef Limit;
  Replayed Unit;

  double seconds() const { return Cycles / On->GHz * 1e-9; }
};

class Profiler {
public:
  static Expected<std::unique_ptr<Profiler>> create(const CodeObject &Code,
                                                    const Dispatch &Launch);

  Profiler(const CodeObject &Code, const Dispatch &Launch, const Hardware &H);

  /// The groups that are recorded: some in the middle of the grid.
  uint64_t firstGroup() const;
  uint64_t numGroups() const { return Groups.size(); }
  void attach(RunOptions &Options);
  /// After the run, with the launch still published.
  Expected<Profile> finish(const GlobalMemory &Memory) const;
  /// Instead of that: the cycles that a unit would take for each group of an
  /// endless grid of these, whose data is in the second level of memory.
  Expected<double> cyclesOfGroup() const;

private:
  /// For \p OfUnit groups on each unit, but without the footprint.
  Expected<Workload> plan(uint64_t OfUnit, StringRef &Limit) const;
  void findFootprint(const GlobalMemory &Memory, Workload &Work) const;

  const CodeObject &Code;
  const Dispatch &Launch;
  const Hardware &H;
  std::deque<Recorder> Groups;
};

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_TIMING_PROFILE_H
