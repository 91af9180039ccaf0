//===- MatrixHazards.h - Rule out matrix hazards ----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One look backwards that replaces several for each operand.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_SPEED_MATRIXHAZARDS_H
#define LLVM_LIB_FIXES_SPEED_MATRIXHAZARDS_H

#include "Fixes/Hazards/Dots.h"
#include "SIInstrInfo.h"

namespace llvm::wavefold {

/// Whether \p MI can be the first instruction of a hazard that
/// GCNHazardRecognizer::checkMAIVALUHazards looks for.
inline bool isMatrixOrDot(const MachineInstr *MI) {
  return MI && (SIInstrInfo::isMAI(*MI) || isDot(*MI));
}

/// False only if no path to \p MI has such an instruction in its last
/// \p WaitStates wait states, counted as the hazard recognizer counts them.
inline bool mayFollowMatrixOrDot(const MachineInstr &MI, int WaitStates) {
  struct Path {
    const MachineBasicBlock *Block;
    MachineBasicBlock::const_reverse_instr_iterator From;
    int Left;
  };
  SmallVector<Path, 8> Paths = {
      {MI.getParent(), std::next(MI.getReverseIterator()), WaitStates}};
  // Paths can multiply, and circle through empty blocks.
  constexpr int MostBlocks = 32;
  for (int Blocks = 0; !Paths.empty(); ++Blocks) {
    if (Blocks == MostBlocks)
      return true;
    auto [Block, I, Left] = Paths.pop_back_val();
    for (; Left > 0 && I != Block->instr_rend(); ++I) {
      if (isMatrixOrDot(&*I))
        return true;
      if (!I->isBundle() && !I->isInlineAsm())
        Left -= static_cast<int>(SIInstrInfo::getNumWaitStates(*I));
    }
    if (Left > 0)
      for (const MachineBasicBlock *Before : Block->predecessors())
        Paths.push_back({Before, Before->instr_rbegin(), Left});
  }
  return false;
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_FIXES_SPEED_MATRIXHAZARDS_H
