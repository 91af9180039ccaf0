//===- MoveToVALU.cpp - Scalar instructions in vector form ----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps the SCC result of an instruction that moves to the VALU.
///
//===----------------------------------------------------------------------===//

#include "MoveToVALU.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "ScalarCondition.h"

using namespace llvm;

void wavefold::splitOffNonZeroTest(MachineInstr &MI) {
  unsigned Bits = getNonZeroTestWidth(MI);
  if (!Bits || !isSCCResultRead(MI))
    return;
  const SIInstrInfo &TII =
      *MI.getMF()->getSubtarget<GCNSubtarget>().getInstrInfo();
  MI.getOperand(0).setIsDead(false);
  MI.findRegisterDefOperand(AMDGPU::SCC, nullptr)->setIsDead();
  BuildMI(*MI.getParent(), std::next(MI.getIterator()), MI.getDebugLoc(),
          TII.get(Bits == 64 ? AMDGPU::S_CMP_LG_U64 : AMDGPU::S_CMP_LG_U32))
      .addReg(MI.getOperand(0).getReg())
      .addImm(0);
}
