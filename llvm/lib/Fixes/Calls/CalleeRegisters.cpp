//===- CalleeRegisters.cpp - What callees were given ----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fixes/Calls/CalleeRegisters.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

static bool hasAGPRs(const MachineFunction &MF) {
  return any_of(AMDGPU::AGPR_32RegClass, [&](MCPhysReg Reg) {
    return MF.getRegInfo().isPhysRegUsed(Reg, /*SkipRegMaskTest=*/true);
  });
}

bool wavefold::calleeUsesAGPRs(const MachineFunction &MF) {
  if (!MF.getFrameInfo().hasCalls())
    return false;
  SmallSetVector<const Function *, 8> Reached;
  Reached.insert(&MF.getFunction());
  for (unsigned N = 0; N != Reached.size(); ++N) {
    const Function &F = *Reached[N];
    if (const MachineFunction *Callee = MF.getMMI().getMachineFunction(F);
        Callee && Callee != &MF && hasAGPRs(*Callee))
      return true;
    for (const Instruction &I : instructions(F))
      if (const auto *Call = dyn_cast<CallBase>(&I))
        if (const auto *Next = dyn_cast<Function>(
                Call->getCalledOperand()->stripPointerCastsAndAliases()))
          Reached.insert(Next);
  }
  return false;
}
