//===- ScalarCondition.cpp - What SCC means -------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements ScalarCondition.h.
///
//===----------------------------------------------------------------------===//

#include "MIR/ScalarCondition.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "MIR/Liveness.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "wavefold-fixes"

unsigned wavefold::getNonZeroTestWidth(const MachineInstr &MI) {
  using namespace AMDGPU;
  static constexpr unsigned Narrow[] = {
      S_ABS_I32,       S_ABSDIFF_I32,   S_AND_B32,       S_ANDN2_B32,
      S_ASHR_I32,      S_BCNT0_I32_B32, S_BCNT0_I32_B64, S_BCNT1_I32_B32,
      S_BCNT1_I32_B64, S_BFE_I32,       S_BFE_U32,       S_LSHL_B32,
      S_LSHR_B32,      S_NAND_B32,      S_NOR_B32,       S_NOT_B32,
      S_OR_B32,        S_ORN2_B32,      S_QUADMASK_B32,  S_WQM_B32,
      S_XNOR_B32,      S_XOR_B32};
  static constexpr unsigned Wide[] = {
      S_AND_B64,  S_ANDN2_B64,    S_ASHR_I64, S_BFE_I64, S_BFE_U64, S_LSHL_B64,
      S_LSHR_B64, S_NAND_B64,     S_NOR_B64,  S_NOT_B64, S_OR_B64,  S_ORN2_B64,
      S_WQM_B64,  S_QUADMASK_B64, S_XNOR_B64, S_XOR_B64};
  if (is_contained(Narrow, MI.getOpcode()))
    return 32;
  return is_contained(Wide, MI.getOpcode()) ? 64 : 0;
}

bool wavefold::isSCCResultRead(const MachineInstr &MI) {
  const MachineOperand *Def = MI.findRegisterDefOperand(AMDGPU::SCC, nullptr);
  auto IgnoresValue = [](const MachineInstr &Reader) {
    const MachineOperand *Use =
        Reader.findRegisterUseOperand(AMDGPU::SCC, nullptr);
    return Use && Use->isUndef();
  };
  return Def && !Def->isDead() &&
         !followValue(MI, AMDGPU::SCC, IgnoresValue,
                      [](const MachineInstr &) { return true; });
}

MachineInstr &wavefold::saveSCCBefore(MachineInstr &At) {
  using namespace AMDGPU;
  MachineBasicBlock &MBB = *At.getParent();
  MachineFunction &MF = *MBB.getParent();
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  if (MBB.computeRegisterLiveness(&TII.getRegisterInfo(), SCC, At, ~0U) ==
      MachineBasicBlock::LQR_Dead)
    return At;
  Register Saved = MF.getRegInfo().createVirtualRegister(&SReg_32RegClass);
  BuildMI(MBB, At, DebugLoc(), TII.get(S_CSELECT_B32), Saved)
      .addImm(1)
      .addImm(0);
  BuildMI(MBB, At, DebugLoc(), TII.get(S_CMP_LG_U32)).addReg(Saved).addImm(0);
  return *At.getPrevNode();
}

void wavefold::declareSCCWrites(MachineFunction &MF) {
  using namespace AMDGPU;
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!is_contained(
              {S_QUADMASK_B32, S_QUADMASK_B64, SI_KILL_F32_COND_IMM_PSEUDO},
              MI.getOpcode()) ||
          MI.definesRegister(SCC, nullptr))
        continue;
      MachineInstrBuilder(MF, MI).addDef(SCC, RegState::Implicit);
      if (isSCCResultRead(MI)) {
        LLVM_DEBUG(dbgs() << "saving SCC around " << MI);
        Register Saved =
            MF.getRegInfo().createVirtualRegister(&SReg_32RegClass);
        BuildMI(MBB, MI, MI.getDebugLoc(), TII.get(S_CSELECT_B32), Saved)
            .addImm(1)
            .addImm(0);
        BuildMI(MBB, std::next(MI.getIterator()), MI.getDebugLoc(),
                TII.get(S_CMP_LG_U32))
            .addReg(Saved)
            .addImm(0);
      }
      MI.findRegisterDefOperand(SCC, nullptr)->setIsDead();
    }
}
