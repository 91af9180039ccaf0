//===- Families.h - The families of operations ------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each function gives null for an operation that is not of its family.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_IR_FLOATS_FAMILIES_H
#define LLVM_LIB_VALIDATE_IR_FLOATS_FAMILIES_H

#include "Validate/IR/Floats/Freedom.h"
#include "llvm/IR/Intrinsics.h"

namespace llvm {
class CallBase;
} // namespace llvm

namespace llvm::wavefold::validate {

/// An instruction, and the operation that it stands for. That is an opcode or
/// an intrinsic, and never a constrained one.
struct Meaning {
  const Instruction &I;
  unsigned Opcode;
  Intrinsic::ID ID;
  unsigned Generation;
};

/// The operations that IEEE 754 defines, from floats to a float of their type.
Operation prepareArithmetic(const Meaning &M);
/// Casts, comparisons, and the other operations that change the type.
Operation prepareConversion(const Meaning &M);
/// The generic intrinsics that have a tolerance.
Operation prepareMathIntrinsic(const Meaning &M);
Operation prepareOpenCLFunction(const CallBase &Call, unsigned Generation);
Operation prepareTargetIntrinsic(const Meaning &M);
Operation prepareFloat8(const Meaning &M);
/// Inline assembly that is one vector instruction on integers, or a dot
/// product.
Operation prepareInstruction(const CallBase &Call);

/// The dot product of two pairs of \p Factor, plus a third operand.
Operation prepareFloatDot(const Format &Factor, const Freedom &Free,
                          bool Clamps);

/// fadd, fsub, fmul, or one of the four minima and maxima.
ElementOperation prepareBinary(const Meaning &M, const Freedom &Free);

Operation prepareResize(const Instruction &I, const Format &From,
                        const Format &To,
                        RoundingMode Round = RoundingMode::NearestTiesToEven);

/// The exponent that frexp gives. That of an infinity or a NaN is typically 0,
/// and surely so if \p IsTotal.
Operation prepareExponent(const Freedom &Free, unsigned Width, bool IsTotal);

/// Whether \p S is of one of the classes in \p Mask.
Scalar testClass(const Scalar &S, const Format &F, FPClassTest Mask);

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_IR_FLOATS_FAMILIES_H
