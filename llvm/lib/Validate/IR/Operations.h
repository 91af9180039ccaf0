//===- Operations.h - Floats and ALU intrinsics -----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The operations that need nothing but their operands, and whose meaning
/// depends on floats or on the target. The interpreter itself has integers,
/// memory, control flow and all that crosses lanes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_IR_OPERATIONS_H
#define LLVM_LIB_VALIDATE_IR_OPERATIONS_H

#include "Validate/IR/Value.h"
#include "llvm/IR/Instructions.h"
#include <functional>

namespace llvm::wavefold::validate {

/// Computes an instruction in one lane. \p Operands has the values of its
/// operands, or of a call's arguments, with nothing for metadata. \p Result is
/// empty on entry.
using Operation =
    std::function<void(ArrayRef<const Scalars *> Operands, Scalars &Result)>;

/// Null unless \p I is one of these:
///
/// - fneg, float arithmetic, fcmp, or a cast that converts from or to a float;
/// - a call of a generic intrinsic that computes with floats;
/// - a call of an amdgcn intrinsic that computes in one lane, without memory;
/// - a call of a math function of OpenCL that the module only declares;
/// - inline assembly that is one instruction of that kind.
///
/// \p Generation is 8 for GFX8, and so on.
Operation prepareOperation(const Instruction &I, unsigned Generation);

/// Applies nnan, ninf and nsz to an element that a select, a phi or a call of a
/// function gives.
void applyFastMathFlags(const Instruction &I, Scalar &Element);

/// The new contents of one element, for an atomic on floats.
Scalar combineFloatsAtomically(const Instruction &I, AtomicRMWInst::BinOp Op,
                               const Scalar &Old, const Scalar &Operand);

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_IR_OPERATIONS_H
