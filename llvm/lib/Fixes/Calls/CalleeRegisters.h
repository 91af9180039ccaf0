//===- CalleeRegisters.h - What callees were given --------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_CALLS_CALLEEREGISTERS_H
#define LLVM_LIB_FIXES_CALLS_CALLEEREGISTERS_H

namespace llvm {
class MachineFunction;

namespace wavefold {

/// Whether a function that \p MF reaches by direct calls was given AGPRs.
/// Callees are compiled first.
bool calleeUsesAGPRs(const MachineFunction &MF);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_CALLS_CALLEEREGISTERS_H
