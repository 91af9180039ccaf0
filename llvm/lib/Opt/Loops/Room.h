//===- Room.h - VGPRs that a loop leaves free -------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_LOOPS_ROOM_H
#define LLVM_LIB_OPT_LOOPS_ROOM_H

#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm {
class GCNSubtarget;

namespace wavefold {

/// The registers that \p V takes, or 1 if it has no size.
unsigned wordsOf(const Value &V, const DataLayout &DL);

/// Estimates from the IR whether a rewrite would cost a wave.
class Room {
public:
  Room(const Function &F, const GCNSubtarget &ST, const UniformityInfo &UI);

  /// Whether \p VGPRs more fit beside what is live at the top of \p Block.
  bool has(unsigned VGPRs, const BasicBlock &Block) const;
  unsigned liveAt(const BasicBlock &Block) const {
    return LiveWords.lookup(&Block);
  }

private:
  DenseMap<const BasicBlock *, unsigned> LiveWords;
  unsigned Budget;
};

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_OPT_LOOPS_ROOM_H
