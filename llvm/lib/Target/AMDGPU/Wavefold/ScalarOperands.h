//===- ScalarOperands.h - Vector values in scalar places --------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What becomes of a value in VGPRs that reaches an operand which must be
/// scalar.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_SCALAROPERANDS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_SCALAROPERANDS_H

#include "llvm/CodeGen/Register.h"

namespace llvm {
class MachineFunction;
class MachineInstr;

namespace wavefold {

/// Makes \p Copy, from vector registers to fixed SGPRs, read the first lane.
void readFirstLaneInto(MachineInstr &Copy);

/// Finds the vector registers left in scalar instructions, in "s" operands of
/// inline assembly and in copies to fixed SGPRs. A value known to be uniform is
/// read from its first lane; any other gets a diagnostic.
void legalizeScalarOperands(MachineFunction &MF);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_SCALAROPERANDS_H
