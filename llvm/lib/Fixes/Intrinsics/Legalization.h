//===- Legalization.h - IR that a selector lacks ----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Many intrinsics take any type, but the instruction selectors know only a
/// few. A pass rewrites the others, and some further operations, in IR that
/// both selectors compile correctly.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_INTRINSICS_LEGALIZATION_H
#define LLVM_LIB_FIXES_INTRINSICS_LEGALIZATION_H

#include "llvm/IR/IRBuilder.h"

namespace llvm {
class FunctionPass;
class GCNSubtarget;
class IntrinsicInst;
class Pass;
class TargetMachine;

namespace wavefold {

FunctionPass *createLegalizationPass(const TargetMachine &TM);

/// Deletes the code of the device libraries that is for another GPU.
Pass *createOtherTargetsPass();

/// Whether \p Call is an atomic, or a load with a status, whose type neither
/// fits an instruction nor can be split.
bool hasDataOfNoInstruction(const IntrinsicInst &Call);

/// If \p Call moves data of a type that its instruction lacks, emits calls on
/// types that it has. Returns the new result, or the last store; or null if
/// \p Call can stay.
Value *emitWithLegalTypes(IRBuilder<> &B, IntrinsicInst &Call,
                          const GCNSubtarget &ST);

/// Returns simpler IR for \p Call, or null if it can be selected as it is.
Value *emitRareOverload(IRBuilder<> &B, IntrinsicInst &Call, bool GlobalISel);

/// The same for a load or store of a vector whose elements have an odd width.
Value *emitPackedAccess(IRBuilder<> &B, Instruction &Access);

/// The same for one of a long integer that is not of whole words, or of an
/// aggregate with either kind of member.
Value *emitAccessByWords(IRBuilder<> &B, Instruction &Access);

/// Casts each pointer to constant memory that \p I cannot be selected with.
bool castConstantPointers(IRBuilder<> &B, Instruction &I);

/// Returns inline assembly that takes a register wherever \p Call also allows
/// memory, or null if it allows none. Where it needs memory, that is an error
/// in SelectionDAG.
Value *emitWithoutMemoryOperands(IRBuilder<> &B, CallInst &Call,
                                 bool GlobalISel);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_INTRINSICS_LEGALIZATION_H
