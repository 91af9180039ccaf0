//===- DeadCode.h - Cleaning up after folds ---------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Erases what a fold made dead, and keeps debug values true meanwhile.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_DEADCODE_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_DEADCODE_H

#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/MachineBasicBlock.h"

namespace llvm {
class MachineRegisterInfo;

namespace wavefold {

/// Call before erasing \p MI. Debug values of its results get the constant or
/// the register that it moves; if there is none, they become undefined.
void salvageDebugValues(MachineInstr &MI);

/// Call when \p Old no longer holds its value in \p Range, up to the next
/// write. Debug values of it get \p New, a register or a constant. Without \p
/// New, or if they read more or less than \p Old, they become undefined.
void redirectDebugValues(iterator_range<MachineBasicBlock::iterator> Range,
                         const MachineOperand &Old, const MachineOperand *New);

/// Call after instruction selection. Debug values of a generic register whose
/// definition was folded away become undefined.
void dropUnselectedDebugValues(MachineRegisterInfo &MRI);

/// Erases the only definition of \p Reg if nothing needs it any more, and then
/// whatever only it needed. Returns whether it was erased.
bool eraseIfDead(Register Reg, MachineRegisterInfo &MRI);

/// Lets a pass over SSA form erase the code that it made dead, without the
/// physical register liveness of a full sweep. Code that was dead before stays.
class FoldCleanup {
public:
  /// Does nothing, now or later, unless \p Enable is set.
  explicit FoldCleanup(MachineFunction &MF, bool Enable = true);

  /// Returns whether anything was erased.
  bool run();

private:
  MachineRegisterInfo &MRI;
  bool Enabled;
  BitVector WasUnused;
};

/// Whether the generic peephole optimiser cleans up after itself in \p MF,
/// because the pipeline has no sweep behind it.
bool peepholeCleansUp(const MachineFunction &MF);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_DEADCODE_H
