//===- Peephole.cpp - Peepholes after register allocation -----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies Rewrites.h to every instruction. The pass runs before VOPD pairs,
/// waits and hazard no-ops are formed, and after block placement: ahead of it,
/// blocks that got shorter would be duplicated, and functions would grow.
///
//===----------------------------------------------------------------------===//

#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "MIR/Accesses.h"
#include "MIR/RegisterFacts.h"
#include "Opt/AllocatedPass.h"
#include "Opt/Engine/Engine.h"
#include "Opt/Passes.h"
#include "Opt/Peephole/Rewrites.h"

using namespace llvm;
using namespace llvm::wavefold;

namespace {
using Rewrite = bool (*)(MachineInstr &, const RewriteContext &);

class WavefoldPeephole : public AllocatedPass {
public:
  static char ID;

  explicit WavefoldPeephole(bool InPipeline = false)
      : AllocatedPass(ID, InPipeline) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

char WavefoldPeephole::ID = 0;

INITIALIZE_PASS(WavefoldPeephole, PeepholePassName, "Wavefold Peephole", false,
                false)

FunctionPass *llvm::createWavefoldPeepholePass() {
  return new WavefoldPeephole(/*InPipeline=*/true);
}

/// Applies \p Rewrites to each instruction of \p MBB that \p IsCandidate.
template <Rewrite... Rewrites, typename Fn>
static bool applyAll(MachineBasicBlock &MBB, const RegisterFacts &AtTop,
                     Fn IsCandidate) {
  auto Last = find_if(reverse(MBB), IsCandidate);
  if (Last == MBB.rend())
    return false;
  const SIInstrInfo &TII =
      *MBB.getParent()->getSubtarget<GCNSubtarget>().getInstrInfo();
  RegisterFacts Facts = AtTop;
  bool Changed = false;
  for (MachineInstr &MI : make_early_inc_range(
           make_range(MBB.begin(), std::next(Last.getReverse())))) {
    bool Needless = IsCandidate(MI) && (Rewrites(MI, {TII, Facts}) || ...);
    // A rewrite keeps every value that is read later, so the facts of the
    // original code stay true of those.
    Facts.step(MI);
    if (Needless)
      MI.eraseFromParent();
    Changed |= Needless;
  }
  return Changed;
}

/// A copy of a VGPR names exec twice, which would keep every rewrite from it.
static void dropSecondExec(MachineBasicBlock &MBB) {
  for (MachineInstr &MI : MBB)
    if (MI.getOpcode() == AMDGPU::V_MOV_B32_e32 &&
        count_if(MI.all_uses(), [](const MachineOperand &MO) {
          return MO.getReg() == AMDGPU::EXEC;
        }) > 1)
      for (const MachineOperand &MO : reverse(addedOperands(MI)))
        if (MO.isReg() && MO.isUse() && MO.getReg() == AMDGPU::EXEC) {
          MI.removeOperand(MO.getOperandNo());
          break;
        }
}

bool WavefoldPeephole::run(MachineFunction &MF) {
  for_each(MF, dropSecondExec);
  std::vector<std::optional<RegisterFacts>> AtTop = RegisterFacts::compute(MF);
  auto MayMove = [](const MachineInstr &MI) {
    return (SIInstrInfo::isSALU(MI) && !SIInstrInfo::isSOPP(MI)) ||
           SIInstrInfo::isVOP1(MI);
  };
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    if (const std::optional<RegisterFacts> &Facts = AtTop[MBB.getNumber()])
      Changed |= applyAll<dropCoveredExecRestore, mergeRestoreWithSave,
                          dropRepeatedMask, dropRepeatedConstant>(MBB, *Facts,
                                                                  MayMove);

  // This one loses masks that are dead, which dropRepeatedMask might revive.
  auto IsAnd = [](const MachineInstr &MI) {
    return (MI.getOpcode() == AMDGPU::S_AND_B32 ||
            MI.getOpcode() == AMDGPU::S_AND_B64) &&
           MI.getOperand(1).isReg() && MI.getOperand(2).isReg() &&
           !MI.getMF()->getRegInfo().isReserved(MI.getOperand(0).getReg());
  };
  for (MachineBasicBlock &MBB : MF)
    if (const std::optional<RegisterFacts> &Facts = AtTop[MBB.getNumber()])
      Changed |= applyAll<dropRedundantMaskAnd>(MBB, *Facts, IsAnd);
  return rules::applyPostRARules(MF, PeepholePassName) || Changed;
}
