//===- Assembly.h - What inline assembly holds ------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Upstream takes inline assembly for no kind of instruction, so it neither
/// waits for it nor makes it wait. The mnemonics in its text tell the kinds.
/// Hazards within one statement are left to its author.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_HAZARDS_ASSEMBLY_H
#define LLVM_LIB_FIXES_HAZARDS_ASSEMBLY_H

namespace llvm {
class MachineInstr;

namespace wavefold {

// Whether MI is an instruction of a kind, or inline assembly that has one.
bool hasVALU(const MachineInstr &MI);
bool hasTRANS(const MachineInstr &MI);
bool hasDPP(const MachineInstr &MI);
/// With the flat instructions.
bool hasVMEM(const MachineInstr &MI);

/// Before gfx10, those for inline assembly that reads or writes one lane.
int waitStatesBeforeLaneAssembly(const MachineInstr &MI);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_HAZARDS_ASSEMBLY_H
