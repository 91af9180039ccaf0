//===- Iterations.h - Addresses that change in a loop -----------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Alias analysis compares the addresses of one iteration. That is not enough
/// for a question about a load and a store of different ones.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_WAITS_ITERATIONS_H
#define LLVM_LIB_FIXES_WAITS_ITERATIONS_H

#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/MemoryLocation.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instruction.h"

namespace llvm::wavefold {

/// If \p Address may change in a loop, the whole of each object that it may
/// point into. Otherwise nothing.
inline SmallVector<MemoryLocation, 2> ofEveryIteration(const Value *Address,
                                                       const AAMDNodes &Tags) {
  const auto *I =
      dyn_cast<Instruction>(Address->stripInBoundsConstantOffsets());
  if (!I || I->getParent()->isEntryBlock() ||
      none_of(successors(I->getParent()), [&](const BasicBlock *Next) {
        return isPotentiallyReachable(Next, I->getParent());
      }))
    return {};
  SmallVector<const Value *, 2> Objects;
  getUnderlyingObjects(Address, Objects);
  return to_vector<2>(map_range(Objects, [&](const Value *Object) {
    return MemoryLocation::getBeforeOrAfter(Object, Tags);
  }));
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_FIXES_WAITS_ITERATIONS_H
