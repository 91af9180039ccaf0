//===- Idioms.h - The rewrites of the idiom pass ----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// They replace the uses of an instruction. Those on integers leave it to the
/// caller to erase it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_IDIOMS_IDIOMS_H
#define LLVM_LIB_OPT_IDIOMS_IDIOMS_H

#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IntrinsicInst.h"

namespace llvm::wavefold {

constexpr char IdiomsPassName[] = "wavefold-idioms";

/// Whether \p I is the distance of two numbers, in a form that hides it from
/// v_sad.
bool isHiddenDistance(Instruction &I);
/// Rewrites those of \p Candidates that are.
bool exposeDistances(ArrayRef<Instruction *> Candidates);

/// Whether \p I is a funnel shift of 64 bits by a constant.
bool isWideFunnel(Instruction &I);
/// Makes each word of its result one v_alignbit.
bool splitFunnel(Instruction &I);

/// Finds the products of a function that can be had more cheaply.
class Products {
public:
  /// Takes the instructions in order.
  void note(Instruction &I);
  bool empty() const { return Small.empty() && Pairs.empty(); }
  /// Erases what it replaces.
  bool rewrite(const UniformityInfo &UI);

private:
  struct Halves {
    Instruction *Low = nullptr, *Whole = nullptr;
  };

  /// Of all the elements of \p V that are not poison.
  ConstantRange rangeOf(const Value *V, unsigned Depth);
  ConstantRange computeRange(const Instruction &I, unsigned Depth);
  ConstantRange rangeOfCall(const IntrinsicInst &Call, unsigned Depth);

  DenseMap<const Instruction *, ConstantRange> Ranges;
  DenseMap<std::tuple<BasicBlock *, Value *, Value *>, Halves> ByFactors;
  SmallVector<std::pair<Instruction *, Intrinsic::ID>> Small;
  SmallVector<Halves> Pairs;
};

/// Computes alone each float whose neighbour in a packed operation is not read.
bool splitHalfPairs(Function &F);

} // namespace llvm::wavefold

#endif // LLVM_LIB_OPT_IDIOMS_IDIOMS_H
