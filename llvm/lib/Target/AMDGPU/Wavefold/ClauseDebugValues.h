//===- ClauseDebugValues.h - Debug values in bundles ------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Inside a bundle, a debug value counts as an instruction: for the latency of
/// the bundle, its operands and its hazards.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_CLAUSEDEBUGVALUES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_CLAUSEDEBUGVALUES_H

namespace llvm {
class MachineInstr;

namespace wavefold {

/// Moves the debug instructions between \p First and \p Last, and among the
/// KILLs that follow, behind all of those.
void moveDebugBehindClause(MachineInstr &First, MachineInstr &Last);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_CLAUSEDEBUGVALUES_H
