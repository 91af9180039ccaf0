//===- Trial.h - One launch, on both sides ----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs a kernel's IR and then its machine code on the same inputs, and
/// compares what they leave in memory.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_CHECK_TRIAL_H
#define LLVM_LIB_VALIDATE_CHECK_TRIAL_H

#include "Sim/Machine/Machine.h"
#include "Validate/Check/Inputs.h"
#include "Validate/Check/Result.h"
#include "Validate/Proof/Refinement.h"

namespace llvm::wavefold::validate {

struct Trial {
  /// None if the code agrees with the IR on something.
  Cause Why = Cause::None;
  std::string Detail;
  /// The work-items to blame if the launch is undefined or undecided.
  SmallVector<uint32_t> Offenders;
  /// How many work-items had a result that was compared.
  unsigned NumCompared = 0;
  /// About the work of one lane's instruction in the interpreter.
  uint64_t Cost = 0;
  bool ReachesNewCode = false, Communicates = false, HasRaces = false;
  /// The kernel's arguments, and the windows that were read.
  std::vector<ByteMap> Arguments;
  SmallVector<unsigned> Windows;
  /// Other contents of memory, which would make the last comparisons equal.
  ByteMap Hints;

  bool isWrong() const {
    return Why != Cause::None && Why <= Cause::Descriptor;
  }
};

/// A kernel as IR and as machine code.
struct Pair {
  const Function &Kernel;
  /// Null for a user's kernel.
  const Harness *H;
  Interpreter &Reference;
  sim::Program &Code;
  const sim::Kernel &Compiled;
  /// The compiler may have removed or reshaped the internal variables.
  bool IsOptimised;
  /// Without a handler, a trap only ends its wave.
  bool HandlesTraps;
};

/// The machine code's view of memory.
class TrialMemory final : public sim::GlobalMemory {
public:
  /// A dword that was stored to.
  struct Cell {
    uint32_t Value = 0, Unwritten = 0;
    /// The bits that were stored, and those that the IR stores too.
    uint32_t Stored = 0, Expected = 0;
    uint32_t WorkItem = 0;
    uint64_t Instruction = 0;
  };

  std::optional<sim::Datum> read(const sim::Access &A) override;
  bool write(const sim::Access &A, sim::Datum D) override;
  void serve() override;
  bool isFull() const override;
  /// What \p A would have read at the start.
  std::optional<sim::Datum> initial(const sim::Access &A);

  const sim::CodeObject *Code = nullptr;
  const Inputs *In = nullptr;
  /// Keyed by a quarter of the address.
  DenseMap<uint64_t, Cell> Stores;
  unsigned WaveSize = 64;
  std::vector<host::Request> Requests;
};

class Tester {
public:
  Tester(const Pair &Both, sim::Machine &GPU, Deadline Until);

  Trial run(const Plan &P, uint64_t MaxSteps);
  ProofResult prove(const Plan &P, uint64_t Budget);

  const Pair Both;
  const GlobalSet Closure;
  const Numbers Source;
  const Deadline Until;

private:
  struct Setup;
  void runCode(Setup &S, const Execution &Expected, Trial &T);
  void compare(const Inputs &In, const Execution &Expected, Trial &T);
  void compareRequests(const Inputs &In, const Execution &Expected, Trial &T);
  void findStrayStore(const Inputs &In, Trial &T);
  std::optional<uint64_t> locate(const Written &W) const;

  sim::Machine &GPU;
  const ArgumentLayout Layout;
  /// The kernel never returns, so a trap is all that it can show.
  const bool AlwaysStops;
  TrialMemory Memory;
};

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_CHECK_TRIAL_H
