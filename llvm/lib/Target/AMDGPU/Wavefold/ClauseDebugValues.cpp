//===- ClauseDebugValues.cpp - Debug values in bundles --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements ClauseDebugValues.h.
///
//===----------------------------------------------------------------------===//

#include "ClauseDebugValues.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

void wavefold::moveDebugBehindClause(MachineInstr &First, MachineInstr &Last) {
  MachineBasicBlock &MBB = *First.getParent();
  const TargetRegisterInfo *TRI =
      MBB.getParent()->getSubtarget().getRegisterInfo();
  auto End = std::next(Last.getIterator());
  while (End != MBB.instr_end() && (End->isKill() || End->isDebugInstr()))
    ++End;

  SmallVector<MachineInstr *, 8> Moved;
  for (MachineInstr &MI : make_range(First.getIterator(), End)) {
    if (MI.isDebugInstr()) {
      Moved.push_back(&MI);
      continue;
    }
    if (!MI.mayLoad())
      continue;
    for (MachineInstr *Debug : Moved)
      if (Debug->isDebugValue() &&
          any_of(Debug->debug_operands(), [&](const MachineOperand &MO) {
            return MO.isReg() && MO.getReg() &&
                   MI.modifiesRegister(MO.getReg(), TRI);
          }))
        Debug->setDebugValueUndef();
  }
  for (MachineInstr *Debug : Moved)
    MBB.insert(End, Debug->removeFromParent());
}
