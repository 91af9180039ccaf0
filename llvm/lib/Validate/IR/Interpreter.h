//===- Interpreter.h - Runs a kernel's IR -----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The reference that machine code is compared with. It runs the lanes of a
/// wave in step, and the waves and groups in the simulator's order. Where
/// another order would give other values, the result is a set that holds those
/// too.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_IR_INTERPRETER_H
#define LLVM_LIB_VALIDATE_IR_INTERPRETER_H

#include "Validate/IR/Host.h"
#include "Validate/IR/Value.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <chrono>
#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace llvm {
class Function;
class GlobalVariable;
class Instruction;
class Module;
class Type;
} // namespace llvm

namespace llvm::wavefold::validate {

using Dim3 = std::array<uint32_t, 3>;
using Deadline = std::chrono::steady_clock::time_point;

/// One launch of a kernel. Addresses are those of sim::layout. The arguments
/// lie in the window Kernarg as the ABI lays them out, with the hidden ones
/// after them. Each window from FirstBuffer on is one buffer without bounds.
struct Launch {
  const Function *Kernel = nullptr;
  /// Grid counts work-items. Groups before FirstGroup on any axis are left out.
  Dim3 Grid = {1, 1, 1}, Block = {1, 1, 1}, FirstGroup = {};
  unsigned WaveSize = 64;
  /// 8 for GFX8, and so on.
  unsigned Generation = 9;
  StringRef Processor;
  /// Accesses that race take effect in the typical order, which is a guess.
  bool SettlesRaces = false;
  /// The size of each argument's LDS, and of the dynamic LDS.
  uint32_t LocalBytes = 0;
  /// Instructions, each counted once for every lane that executes it.
  uint64_t MaxSteps = 0;
  Deadline Until = Deadline::max();
};

/// A read of bytes that the launch has not written.
struct Request {
  uint64_t Address;
  /// An integer, a float or a pointer.
  Type *Ty;
  /// Counts the work-items of the launch from 0, group by group.
  uint32_t WorkItem;
  /// Null for an argument of the kernel.
  const Instruction *Reader;
};

/// What the arguments, the dispatch packet and the buffers hold at the start.
class Environment {
public:
  virtual ~Environment() = default;
  /// Has the store size of the type. Answers that overlap agree.
  virtual APInt input(const Request &R) = 0;
};

/// What a launch leaves in some whole bytes of global memory.
struct Written {
  /// If set, Address is an offset in this variable.
  const GlobalVariable *Variable = nullptr;
  uint64_t Address = 0;
  Scalar Value;
  /// The last to store there.
  uint32_t WorkItem = 0;
  const Instruction *Writer = nullptr;
};

/// Something that happened to one work-item.
struct Event {
  uint32_t WorkItem = 0;
  const Instruction *At = nullptr;
  /// As in "divides by zero".
  std::string What;
};

struct Execution {
  /// Unsupported: the interpreter does not know the meaning of something.
  /// Trapped: llvm.trap was reached.
  enum EndTy { Finished, Unsupported, Trapped, OutOfSteps } End = Finished;
  /// Why it did not finish.
  Event Cause;
  /// A work-item stops at its undefined behaviour. The others go on, so that
  /// one run names all whose inputs must change. The launch then means nothing.
  std::vector<Event> Undefined;
  /// Each work-item's first branch, address or lane index that depended on a
  /// loose bit. It went the typical way, but need not have. So if there is one,
  /// agreement with Memory still counts, and disagreement does not.
  std::vector<Event> Guesses;
  /// Whether a work-item's values or path may depend on another's inputs.
  bool Communicates = false;
  /// Whether a load has raced with a store.
  bool HasRaces = false;
  /// The code may then rightly compute with a register that nothing has set.
  bool ReadsInactiveLane = false;
  std::vector<host::Request> Requests;
  /// Every byte that was stored to, once, in the order of addresses.
  std::vector<Written> Memory;
  /// The operands of the last few comparisons of unequal integers, of which one
  /// is large.
  std::deque<std::pair<APInt, APInt>> Mismatches;
  /// For each image that was used, by isa::hashDescriptor.
  DenseMap<uint64_t, unsigned> NumCoordinates;
  uint64_t Steps = 0;
};

/// Worth keeping between launches, as it holds the prepared functions.
class Interpreter {
public:
  /// The module must be valid, and must not change.
  explicit Interpreter(const Module &M);
  ~Interpreter();

  Execution run(const Launch &L, Environment &Inputs);

private:
  struct State;
  std::unique_ptr<State> Impl;
};

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_IR_INTERPRETER_H
