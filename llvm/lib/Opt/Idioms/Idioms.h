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

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
class Instruction;

namespace wavefold {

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

/// Computes alone each float whose neighbour in a packed operation is not read.
bool splitHalfPairs(Function &F);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_OPT_IDIOMS_IDIOMS_H
