//===- Plan.h - What a fast copy of a loop would be -------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_LOOPS_PLAN_H
#define LLVM_LIB_OPT_LOOPS_PLAN_H

#include "Opt/Loops/Linear.h"
#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm::wavefold {

/// A loop goes on while its counter has not come to a bound.
struct Counter {
  /// Of the comparison that lets it go on.
  CmpInst::Predicate Predicate;
  Linear Compared;
  Value *Bound;
  /// How much nearer each iteration comes.
  Linear Pace;
  bool Rises, IsUniform;
};

/// The accesses of Root + Displacement + Scale * extend(Index + a constant) +
/// a constant, where Index has 32 bits and grows by a uniform Step.
struct Stream {
  struct Access {
    Instruction *I;
    /// From the address that Index itself gives.
    int64_t Bytes;
  };

  Value *Root;
  /// Invariants, and the bytes of each.
  SmallVector<std::pair<Value *, APInt>, 1> Displacement;
  uint64_t Scale;
  Linear Index, Step;
  bool HasUniformRoot, HasUniformIndex;
  SmallVector<Access, 2> Accesses;

  /// Whether the lanes' addresses are a scalar base and a 32-bit offset each.
  bool hasOffsets() const { return HasUniformRoot && !HasUniformIndex; }
  bool hasRootOf(const Stream &Other) const {
    return Root == Other.Root && Displacement == Other.Displacement &&
           Scale == Other.Scale;
  }
};

bool isGlobalAccess(const Instruction &I);

struct Plan {
  BlockLoop Loop;
  Counter Count;
  SmallVector<Stream, 4> Streams;
  /// How many iterations of the loop one of the fast loop does.
  unsigned Copies;
  /// About how many more VGPRs than the loop's live values it needs.
  unsigned MoreVGPRs;

  /// Whether \p L can be copied, which is cheaper to know than the rest.
  static bool mayExist(const BlockLoop &L);
  /// Nothing unless the fast loop would pay for its size. The loop runs at most
  /// \p Trips times.
  static std::optional<Plan> of(const BlockLoop &L, const UniformityInfo &UI,
                                unsigned Trips);
};

/// The metadata on the branch of a loop that only runs what a fast one leaves.
constexpr char RestMarker[] = "wavefold.rest";

/// Puts the fast loop ahead of the plan's loop, which then runs what is left.
void buildFastLoop(const Plan &P, unsigned WaveSize);

} // namespace llvm::wavefold

#endif // LLVM_LIB_OPT_LOOPS_PLAN_H
