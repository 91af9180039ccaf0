//===- Joins.cpp - Where lanes come together ------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements Joins.h.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Uniformity/Joins.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace llvm;

/// GlobalISel's legalizer puts code right behind the phis. So does the
/// scheduler of SelectionDAG, when it backtracks over a live SCC.
static void hoistJoins(MachineBasicBlock &MBB) {
  const MachineRegisterInfo &MRI = MBB.getParent()->getRegInfo();
  MachineBasicBlock::iterator Start = MBB.getFirstNonPHI();
  for (MachineInstr &MI : make_early_inc_range(MBB)) {
    if (MI.getOpcode() != AMDGPU::SI_END_CF)
      continue;
    const MachineInstr *Mask = MRI.getVRegDef(MI.getOperand(0).getReg());
    if (&MI == &*Start)
      ++Start;
    else if (Mask && (Mask->isPHI() || Mask->getParent() != &MBB))
      MBB.splice(Start, &MBB, MI);
  }
}

/// A loop over the values of an operand is followed by a terminator that
/// restores exec. The register allocator would put copies before that.
static void untieRestore(MachineBasicBlock &MBB) {
  if (MBB.empty() || MBB.pred_size() != 1 ||
      none_of((*MBB.pred_begin())->terminators(), [](const MachineInstr &MI) {
        return MI.getOpcode() == AMDGPU::SI_WATERFALL_LOOP;
      }))
    return;
  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  MachineInstr &First = MBB.front();
  if (First.getOpcode() == AMDGPU::S_MOV_B32_term)
    First.setDesc(TII.get(AMDGPU::S_MOV_B32));
  else if (First.getOpcode() == AMDGPU::S_MOV_B64_term)
    First.setDesc(TII.get(AMDGPU::S_MOV_B64));
}

void wavefold::joinLanesFirst(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    hoistJoins(MBB);
    untieRestore(MBB);
  }
}
