//===- Comparison.h - Two builds of one kernel ------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_DIFF_COMPARISON_H
#define LLVM_LIB_SIM_DIFF_COMPARISON_H

#include "Sim/Machine/Machine.h"

namespace llvm::wavefold::sim {

struct DiffOptions {
  uint64_t Seed, MaxSteps;
  /// Scales the number of trials and of instructions spent on a kernel.
  unsigned Effort;
  bool ModelsTime = false;
};

/// One side of a comparison.
struct Build {
  Program &P;
  const Kernel &K;
};

struct Verdict {
  enum { Same, Different, NotRun, Undefined, NumKinds } Kind;
  /// The difference, or why the kernel was not run. May have several lines.
  std::string Detail;
  /// The trials that both sides finished.
  unsigned NumTrials = 0;
  /// What each side executed in those of the search, which start at group 0.
  uint64_t Steps[2] = {};
  /// On request: Profiler::cyclesOfGroup of each side, in the longest of those.
  std::optional<std::array<uint64_t, 2>> Cycles = std::nullopt;
};

/// Runs both builds on the same made-up inputs. Afterwards, the instructions
/// marked as reached are those of trials that were compared.
///
/// \p Fills is empty, or builds by one compiler that put different values
/// in the place of undefined ones. Where they disagree, A and B may too.
Verdict compareKernels(Machine &M, const Build &A, const Build &B,
                       ArrayRef<Build> Fills, const DiffOptions &Options);

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_DIFF_COMPARISON_H
