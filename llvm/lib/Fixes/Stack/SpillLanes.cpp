//===- SpillLanes.cpp - Keeps spilled SGPRs in one place ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fixes/Stack/SpillLanes.h"
#include "GCNRegPressure.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static bool hasDivergentBranch(const MachineFunction &MF) {
  const TargetRegisterInfo *TRI = MF.getSubtarget().getRegisterInfo();
  return any_of(MF, [&](const MachineBasicBlock &MBB) {
    return any_of(MBB.terminators(), [&](const MachineInstr &MI) {
      return MI.getOpcode() == AMDGPU::S_CBRANCH_EXECZ ||
             MI.getOpcode() == AMDGPU::S_CBRANCH_EXECNZ ||
             MI.modifiesRegister(AMDGPU::EXEC, TRI);
    });
  });
}

static unsigned mostVGPRsLive(const MachineFunction &MF,
                              const LiveIntervals &LIS) {
  unsigned Most = 0;
  GCNUpwardRPTracker Tracker(LIS);
  for (const MachineBasicBlock &MBB : MF) {
    if (MBB.empty())
      continue;
    Tracker.reset(MF.getRegInfo(), LIS.getMBBEndIdx(&MBB).getPrevSlot());
    for (const MachineInstr &MI : reverse(MBB))
      Tracker.recede(MI);
    Most = std::max(Most, Tracker.getMaxPressure().getVGPRNum(false));
  }
  return Most;
}

bool wavefold::mustReserveSpillLanes(const MachineFunction &MF,
                                     const LiveIntervals &LIS) {
  const size_t NumLanes =
      MF.getInfo<SIMachineFunctionInfo>()->getSGPRSpillVGPRs().size();
  if (!NumLanes || !hasDivergentBranch(MF) ||
      MF.getTarget().getOptLevel() == CodeGenOptLevel::None)
    return false;
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  // Those of arguments and results are not free for the whole function either.
  size_t Usable = 0, Fixed = 0;
  for (const MCPhysReg Reg : AMDGPU::VGPR_32RegClass) {
    if (MRI.isReserved(Reg))
      continue;
    ++Usable;
    Fixed += MRI.isPhysRegUsed(Reg, /*SkipRegMaskTest=*/true);
  }
  // A reserved register can cost occupancy, so it is only taken where the
  // allocator may run short. Half of the registers do not survive a call.
  const size_t Room = MF.getFrameInfo().hasCalls() ? Usable / 2 : Usable;
  return 2 * NumLanes < Usable &&
         3 * (Fixed + mostVGPRsLive(MF, LIS)) > 2 * Room;
}

bool wavefold::hasRoomForSpillLanes(const MachineFunction &MF, unsigned Lanes) {
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  if (MF.getTarget().getOptLevel() == CodeGenOptLevel::None ||
      !hasDivergentBranch(MF))
    return true;
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const uint32_t *Kept =
      ST.getRegisterInfo()->getCallPreservedMask(MF, CallingConv::C);
  const size_t Usable = count_if(AMDGPU::VGPR_32RegClass, [&](MCPhysReg Reg) {
    return !MRI.isReserved(Reg) &&
           !MRI.isPhysRegUsed(Reg, /*SkipRegMaskTest=*/true) &&
           !(MF.getFrameInfo().hasCalls() &&
             MachineOperand::clobbersPhysReg(Kept, Reg));
  });
  return 2 * divideCeil(Lanes, ST.getWavefrontSize()) < Usable;
}
