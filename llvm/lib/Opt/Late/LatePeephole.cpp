//===- LatePeephole.cpp - Peepholes after wait insertion ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The rewrites that need to see the waits and the final branches. The pass
/// walks each block backwards, knowing which registers are live.
///
//===----------------------------------------------------------------------===//

#include "GCNSubtarget.h"
#include "Generic/DebugValues.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "MIR/Accesses.h"
#include "MIR/Liveness.h"
#include "Opt/AllocatedPass.h"
#include "Opt/Late/LateRewrites.h"
#include "Opt/Passes.h"
#include "Opt/Switches.h"
#include "llvm/CodeGen/TargetSchedule.h"

using namespace llvm;
using namespace llvm::wavefold;

static Switch DeadResult("dead-result", "Instructions whose result is unread");
static Switch RepeatedWait("repeated-wait", "Waits right behind their like");

namespace {
class WavefoldLate : public AllocatedPass {
public:
  static char ID;

  explicit WavefoldLate(bool InPipeline = false)
      : AllocatedPass(ID, InPipeline) {}

private:
  bool run(MachineFunction &MF) override;
  bool changesCFG() const override { return true; }
};
} // namespace

static bool dropDeadResult(MachineInstr &MI, const LiveRegisters &After,
                           const LateContext &Ctx) {
  if (!MI.getDesc().getNumDefs() || !isPlainALU(MI) ||
      MI.getFlag(MachineInstr::FrameSetup))
    return false;
  // Later readers of a parameter rely on the wait that this one carries.
  constexpr int64_t NoWait = 7;
  if (SIInstrInfo::isVINTERP(MI) &&
      Ctx.TII.getNamedImmOperand(MI, AMDGPU::OpName::waitexp) != NoWait)
    return false;
  for (const MachineOperand &Def : MI.all_defs())
    for (unsigned Slot : anySlotsOf(Def.getReg(), Ctx.TRI).all())
      if (After.Any[Slot] || Slot == OtherSlot ||
          MI.getMF()->getRegInfo().isReserved(Def.getReg()))
        return false;
  if (!DeadResult.fire(MI, LatePassName))
    return false;
  dropDebugValuesAfter(MI);
  MI.eraseFromParent();
  return true;
}

/// Fences on both sides of a wave barrier, which is no instruction, leave
/// these.
static bool dropRepeatedWait(MachineInstr &MI) {
  if (MI.getOpcode() != AMDGPU::S_WAITCNT &&
      MI.getOpcode() != AMDGPU::S_WAITCNT_VSCNT)
    return false;
  const MachineInstr *Before = MI.getPrevNode();
  while (Before && Before->isMetaInstruction())
    Before = Before->getPrevNode();
  if (!Before || !Before->isIdenticalTo(MI) || MI.isBundled() ||
      !RepeatedWait.fire(MI, LatePassName))
    return false;
  MI.eraseFromParent();
  return true;
}

static bool rewriteBlock(MachineBasicBlock &MBB, const LateContext &Ctx) {
  bool Changed = false;
  LiveRegisters Live = Ctx.Live.atBottom(MBB);
  // A rewrite changes nothing from Done on, so look again at what is ahead.
  for (auto Done = MBB.instr_end(); Done != MBB.instr_begin();) {
    MachineInstr &MI = *std::prev(Done);
    if (dropDeadResult(MI, Live, Ctx) || dropRepeatedWait(MI) ||
        (SIInstrInfo::isSALU(MI) && compareIntoExec(MI, Live, Ctx))) {
      Changed = true;
      continue;
    }
    Ctx.Live.stepBack(Live, MI);
    --Done;
  }
  return Changed;
}

bool WavefoldLate::run(MachineFunction &MF) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  TargetSchedModel Model;
  Model.init(&ST);
  // No rewrite makes a register live at the top of a block.
  Liveness Live(MF);
  LateContext Ctx = {ST, *ST.getInstrInfo(), *ST.getRegisterInfo(), Model,
                     Live};
  bool Changed = false;
  // Branches go first: their number decides which hazards a v_cmpx would meet.
  for (MachineBasicBlock &MBB : reverse(MF))
    Changed |= simplifyBranches(MBB, Ctx);
  for (MachineBasicBlock &MBB : reverse(MF))
    Changed |= rewriteBlock(MBB, Ctx);
  return fillHazards(MF, Ctx) || Changed;
}

char WavefoldLate::ID = 0;

INITIALIZE_PASS(WavefoldLate, LatePassName, "Wavefold Late Peephole", false,
                false)

FunctionPass *llvm::createWavefoldLatePass() {
  return new WavefoldLate(/*InPipeline=*/true);
}
