//===- Linear.h - Values that grow by a step in a loop ----------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Describes an integer in a loop of one block as a sum of multiples of the
/// loop's phis and of invariants. Sums wrap around, so no flag of the IR is
/// needed, and none is assumed.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_LOOPS_LINEAR_H
#define LLVM_LIB_OPT_LOOPS_LINEAR_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::wavefold {

/// A loop whose only block is entered from one other.
struct BlockLoop {
  BasicBlock *Entry, *Body, *Exit;

  static std::optional<BlockLoop> of(BasicBlock &Body);

  bool contains(const Value *V) const {
    const auto *I = dyn_cast<Instruction>(V);
    return I && I->getParent() == Body;
  }
  Value *next(const PHINode &Phi) const {
    return Phi.getIncomingValueForBlock(Body);
  }
  Value *first(const PHINode &Phi) const {
    return Phi.getIncomingValue(Phi.getIncomingBlock(0) == Body);
  }
};

/// A sum, in as many bits as its constant has. A wider term is truncated.
struct Linear {
  SmallVector<std::pair<Value *, APInt>, 2> Terms;
  APInt Constant;

  explicit Linear(unsigned Width) : Constant(Width, 0) {}

  /// The low \p Width bits of \p V.
  static std::optional<Linear> of(Value *V, unsigned Width, const BlockLoop &L);

  /// What each iteration adds, if that is the same in all.
  std::optional<Linear> step(const BlockLoop &L) const;

  bool isConstant() const { return Terms.empty(); }
  bool hasTermsOf(const Linear &Other) const;
  bool operator==(const Linear &Other) const {
    return Constant.getBitWidth() == Other.Constant.getBitWidth() &&
           Constant == Other.Constant && hasTermsOf(Other);
  }

  /// Computes the value that it has in the first iteration.
  Value *emitFirst(IRBuilderBase &B, const BlockLoop &L) const;

  void add(Value *Term, const APInt &Factor);
};

} // namespace llvm::wavefold

#endif // LLVM_LIB_OPT_LOOPS_LINEAR_H
