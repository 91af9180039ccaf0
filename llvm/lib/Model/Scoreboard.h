//===- Scoreboard.h - In-order issue ----------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The model of time: instructions issue in order, one a cycle, each once
/// the registers that it reads are ready. The latencies are those of the
/// target's scheduling model.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_MODEL_SCOREBOARD_H
#define LLVM_LIB_MODEL_SCOREBOARD_H

#include <algorithm>

namespace llvm::wavefold {

/// \p Table has a time for each part of a register, however its user numbers
/// those. For each instruction, call read for its sources, then issue, then
/// write for its results.
template <typename Table> class Scoreboard {
public:
  using Time = typename Table::value_type;

  void waitUntil(Time Cycle) { Now = std::max(Now, Cycle); }
  void read(unsigned Part) { waitUntil(Ready[Part]); }
  /// Returns the cycle in which the instruction is complete.
  Time issue(unsigned Latency) { return Now++ + Latency; }
  void write(unsigned Part, Time Done) { Ready[Part] = Done; }

  /// The first cycle in which another instruction could issue.
  Time now() const { return Now; }

private:
  Table Ready = {};
  Time Now = 0;
};

} // namespace llvm::wavefold

#endif // LLVM_LIB_MODEL_SCOREBOARD_H
