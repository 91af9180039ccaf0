//===- Threading.h - Blocks where a loop's lanes meet -----------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// SimplifyCFG sends an edge past a block whose branch it can predict. In a
/// loop, that changes which lanes run together.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_GENERIC_THREADING_H
#define LLVM_LIB_GENERIC_THREADING_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm::wavefold {

inline bool runsInLanes(const BasicBlock *BB) {
  return StringRef(BB->getModule()->getTargetTriple()).starts_with("amdgcn");
}

/// Whether other lanes can tell when \p I runs.
inline bool involvesOtherLanes(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call ? Call->isConvergent() : I.isAtomic();
}

/// Whether \p BB is a loop header that no edge may bypass.
inline bool lanesMeetAtHeader(BasicBlock *BB, ArrayRef<WeakVH> Headers) {
  return runsInLanes(BB) && is_contained(Headers, BB) &&
         any_of(instructions(BB->getParent()), involvesOtherLanes);
}

/// Whether the ways to \p BB start at one block, and from there on have no join
/// and involve no other lanes.
inline bool hasPlainWays(BasicBlock *BB) {
  SmallPtrSet<BasicBlock *, 8> Seen;
  unsigned Starts = 0;
  for (BasicBlock *Way : predecessors(BB))
    while (Way && Seen.insert(Way).second) {
      BasicBlock *Earlier = Way->getUniquePredecessor();
      if (Earlier ? any_of(*Way, involvesOtherLanes) : ++Starts > 1)
        return false;
      Way = Earlier;
    }
  return true;
}

/// Whether \p BB is in a loop, and only some ways to it involve other lanes.
/// Threading could move such a way behind the loop.
inline bool lanesMeetInLoop(BasicBlock *BB) {
  if (!runsInLanes(BB) || hasPlainWays(BB))
    return false;
  SmallPtrSet<BasicBlock *, 4> Preds(pred_begin(BB), pred_end(BB));
  DenseMap<BasicBlock *, unsigned> PredsReached;
  for (BasicBlock *Pred : Preds) {
    df_iterator_default_set<BasicBlock *> Seen;
    Seen.insert(BB);
    for (BasicBlock *Earlier : inverse_depth_first_ext(Pred, Seen))
      ++PredsReached[Earlier];
  }
  for (BasicBlock *Later : depth_first(BB)) {
    const unsigned Count = PredsReached.lookup(Later);
    if (Count && Count != Preds.size() && any_of(*Later, involvesOtherLanes))
      return true;
  }
  return false;
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_GENERIC_THREADING_H
