//===- Schedule.h - A second opinion on a schedule --------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Upstream's scheduler picks one instruction at a time. So it may load values
/// long before their use and lose a wave, or wait for each load in turn. This
/// orders the region in another way, and offers that if it is better.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_SCHEDULE_SCHEDULE_H
#define LLVM_LIB_OPT_SCHEDULE_SCHEDULE_H

#include "GCNRegPressure.h"
#include <vector>

namespace llvm {
class ScheduleDAGMILive;

namespace wavefold {

/// The instructions of the region that \p DAG has just scheduled, in a better
/// order and then those for debugging; or none. The function aims for \p Waves.
/// Against spills, upstream has a later stage, which gets its turn first.
std::vector<MachineInstr *>
findBetterOrder(const ScheduleDAGMILive &DAG,
                const GCNRPTracker::LiveRegSet &LiveIns, unsigned Waves,
                bool IsFirstStage);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_OPT_SCHEDULE_SCHEDULE_H
