//===- LoadsFirst.cpp - Keeps a batch of loads together -------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// After allocation, upstream's scheduler may put the reader of one load ahead
/// of the next load. The wave then waits for each in turn.
///
//===----------------------------------------------------------------------===//

#include "Generic/Options.h"
#include "Opt/Schedule/Schedule.h"
#include "Opt/Switches.h"
#include "SIInstrInfo.h"
#include "llvm/CodeGen/ScheduleDAGInstrs.h"
#include "llvm/CodeGen/ScheduleDAGMutation.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-schedule"

static Switch LoadsFirst("loads-first", "Regions whose loads keep their lead");

constexpr unsigned MaxBatch = 16;

/// A clause is a bundle, whose first instruction tells its kind.
static bool isGlobalLoad(const SUnit &SU) {
  const MachineInstr *MI = SU.getInstr();
  if (!MI || SU.isBoundaryNode())
    return false;
  if (MI->isBundle())
    MI = MI->getNextNode();
  return (SIInstrInfo::isVMEM(*MI) || SIInstrInfo::isFLAT(*MI)) &&
         MI->mayLoad();
}

static bool readsGlobalLoad(const SUnit &SU) {
  return any_of(SU.Preds, [](const SDep &Edge) {
    return Edge.getKind() == SDep::Data && isGlobalLoad(*Edge.getSUnit());
  });
}

namespace {
struct LoadsFirstMutation : ScheduleDAGMutation {
  void apply(ScheduleDAGInstrs *DAG) override {
    // The user may have asked for another order.
    if (any_of(DAG->SUnits,
               [](const SUnit &SU) { return setsOrder(*SU.getInstr()); }))
      return;
    SmallVector<SUnit *, MaxBatch> Batch;
    bool IsComplete = false, HasFired = false;
    for (SUnit &SU : DAG->SUnits) {
      if (readsGlobalLoad(SU)) {
        IsComplete = true;
        if (Batch.size() > 1 && !std::exchange(HasFired, true) &&
            !LoadsFirst.fire(*SU.getInstr(), DEBUG_TYPE))
          return;
        if (Batch.size() > 1)
          for (SUnit *Load : Batch)
            DAG->addEdge(&SU, SDep(Load, SDep::Artificial));
      }
      if (!isGlobalLoad(SU))
        continue;
      if (std::exchange(IsComplete, false))
        Batch.clear();
      if (Batch.size() == MaxBatch)
        Batch.erase(Batch.begin());
      Batch.push_back(&SU);
    }
  }
};
} // namespace

std::unique_ptr<ScheduleDAGMutation> wavefold::createLoadsFirstMutation() {
  return optimizationsEnabled() ? std::make_unique<LoadsFirstMutation>()
                                : nullptr;
}
