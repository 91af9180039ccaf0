//===- Schedule.cpp - A second opinion on a schedule ----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Schedule/Schedule.h"
#include "GCNSubtarget.h"
#include "Generic/Options.h"
#include "Opt/Schedule/Orders.h"
#include "Opt/Switches.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-schedule"

static Switch FewerRegisters("fewer-registers",
                             "Regions reordered for a wave more");
static Switch EarlyLoads("early-loads", "Regions whose loads start earlier");

constexpr unsigned MinSize = 8;
constexpr int SpareSGPRs = 12;

/// The allocator needs more VGPRs than are live, to keep tuples together. An
/// order of this file's leaves it an eighth.
static int withSpare(int Live) { return Live + Live / 7; }
static int withoutSpare(int Budget) { return Budget - Budget / 8; }

std::vector<MachineInstr *>
wavefold::findBetterOrder(const ScheduleDAGMILive &DAG,
                          const GCNRPTracker::LiveRegSet &LiveIns,
                          unsigned Waves, bool IsFirstStage) {
  const MachineFunction &MF = DAG.MF;
  if (!optimizationsEnabled() || DAG.SUnits.size() < MinSize)
    return {};
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  // All the VGPRs of the best occupancy that has this many.
  auto BudgetOf = [&](int Needed) {
    const unsigned Fit = std::min(Waves, ST.getOccupancyWithNumVGPRs(Needed));
    return int(std::min({ST.getMaxNumVGPRs(Fit), ST.getMaxNumVGPRs(MF),
                         ST.getAddressableNumArchVGPRs()}));
  };
  const std::optional<Region> R = Region::of(DAG, LiveIns);
  if (!R)
    return {};
  const Words Present = R->pressure(R->Present);
  const int Target = BudgetOf(0);
  Words Limit = {Target * 3 / 4, int(std::min(ST.getMaxNumSGPRs(Waves, true),
                                              ST.getMaxNumSGPRs(MF))) -
                                     SpareSGPRs};

  Order Best;
  if (Present.Vector > withoutSpare(Target)) {
    if (!FewerRegisters.isOn())
      return {};
    Best = orderOnDemand(*R);
    const Words Needs = R->pressure(Best);
    const int Budget = BudgetOf(withSpare(Needs.Vector));
    if (Needs.Scalar > std::max(Present.Scalar, Limit.Scalar) ||
        withSpare(Needs.Vector) > Budget ||
        Present.Vector <= Budget - Budget / 32 ||
        (IsFirstStage && Budget == BudgetOf(ST.getTotalNumVGPRs())))
      return {};
    Limit.Vector = withoutSpare(Budget);
    // From GFX10 on, a vector result is not ready for the next instruction.
    if (ST.getGeneration() >= AMDGPUSubtarget::GFX10)
      Best = fillStalls(*R, Best, Limit.Vector);
    Best = hoistLoads(*R, Best, Limit);
    if (!FewerRegisters.fire(*R->Nodes[Best.front()].MI, DEBUG_TYPE))
      return {};
  } else {
    Best = hoistLoads(*R, R->Present, Limit);
    if (8 * R->cycles(Best) > 7 * R->cycles(R->Present) ||
        !EarlyLoads.fire(*R->Nodes[Best.front()].MI, DEBUG_TYPE))
      return {};
  }

  std::vector<MachineInstr *> Result;
  for (const unsigned N : Best)
    Result.push_back(R->Nodes[N].MI);
  for (MachineInstr &MI : DAG)
    if (MI.isDebugInstr())
      Result.push_back(&MI);
  return Result;
}
