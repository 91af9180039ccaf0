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

static Switch FewerRegisters("fewer-registers", "Regions reordered for a wave more");
static Switch EarlyLoads("early-loads", "Regions whose loads start earlier");

/// The allocator needs some more than are live, to keep tuples together.
constexpr int SpareVGPRs = 4, SpareSGPRs = 12;
constexpr unsigned MinSize = 8;

std::vector<MachineInstr *>
wavefold::findBetterOrder(const ScheduleDAGMILive &DAG,
                          const GCNRPTracker::LiveRegSet &LiveIns, unsigned Waves) {
  const MachineFunction &MF = DAG.MF;
  if (!optimizationsEnabled() || DAG.SUnits.size() < MinSize)
    return {};
  const std::optional<Region> R = Region::of(DAG, LiveIns);
  if (!R)
    return {};
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  // The registers of the best occupancy that a pressure allows.
  auto BudgetOf = [&](int Live) {
    const unsigned Fit = std::min(Waves, ST.getOccupancyWithNumVGPRs(Live + SpareVGPRs));
    return int(std::min({ST.getMaxNumVGPRs(Fit), ST.getMaxNumVGPRs(MF),
                         ST.getAddressableNumArchVGPRs()})) -
           SpareVGPRs;
  };
  const Words Present = R->pressure(R->Present);
  Words Limit = {BudgetOf(Present.Vector),
                 int(std::min(ST.getMaxNumSGPRs(Waves, true), ST.getMaxNumSGPRs(MF))) - SpareSGPRs};

  Order Best = R->Present;
  Switch *Reason = &EarlyLoads;
  if (Present.Vector > BudgetOf(0) && FewerRegisters.isOn()) {
    Order Lean = orderOnDemand(*R);
    const Words Needs = R->pressure(Lean);
    if (Needs.Scalar <= std::max(Present.Scalar, Limit.Scalar) &&
        Needs.Vector < Present.Vector &&
        (BudgetOf(Needs.Vector) < Limit.Vector ||
         (Present.Vector > Limit.Vector && Needs.Vector <= Limit.Vector * 7 / 8))) {
      Best = std::move(Lean);
      Limit.Vector = BudgetOf(Needs.Vector);
      Reason = &FewerRegisters;
    }
  }
  if (Reason == &EarlyLoads && Present.Vector > Limit.Vector)
    return {};
  // Early loads must not bring the allocator near to losing a wave.
  Limit.Vector = Reason == &FewerRegisters ? Limit.Vector * 7 / 8
                 : std::max(Present.Vector - SpareVGPRs, BudgetOf(0) * 3 / 4);
  Best = hoistLoads(*R, Best, Limit);
  if (Reason == &EarlyLoads && 8 * R->cycles(Best) > 7 * R->cycles(R->Present))
    return {};
  if (!Reason->fire(*R->Nodes[Best.front()].MI, DEBUG_TYPE))
    return {};

  std::vector<MachineInstr *> Result;
  for (const unsigned N : Best)
    Result.push_back(R->Nodes[N].MI);
  for (MachineInstr &MI : DAG)
    if (MI.isDebugInstr())
      Result.push_back(&MI);
  return Result;
}
