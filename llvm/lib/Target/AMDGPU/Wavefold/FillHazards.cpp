//===- FillHazards.cpp - Work in the place of no-ops ----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Before GFX10, some instructions must keep a distance from others. Where the
/// hazard recognizer would make it with no-ops, a later instruction can move up
/// instead. The recognizer still runs afterwards, so a wrong guess here costs a
/// no-op and nothing else.
///
//===----------------------------------------------------------------------===//

#include "CrossLane.h"
#include "GCNHazardRecognizer.h"
#include "GCNSubtarget.h"
#include "LateRewrites.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "RegisterSlots.h"
#include "Switches.h"

using namespace llvm;
using namespace llvm::wavefold;

static Switch FilledHazard("filled-hazard",
                           "Instructions moved into the place of a no-op");

/// How many instructions one may move past.
constexpr unsigned Reach = 12;

static bool isMemoryAccess(const MachineInstr &MI) {
  return SIInstrInfo::isVMEM(MI) || SIInstrInfo::isFLAT(MI) ||
         SIInstrInfo::isSMRD(MI) || SIInstrInfo::isDS(MI);
}

/// On GFX90A, to ask the recognizer about one of these may rewrite it.
static bool isWideShift(const MachineInstr &MI) {
  return is_contained({AMDGPU::V_LSHLREV_B64_e64, AMDGPU::V_LSHRREV_B64_e64,
                       AMDGPU::V_ASHRREV_I64_e64},
                      MI.getOpcode());
}

/// The nearest instruction behind \p MI that can go ahead of it. It passes no
/// wait, so all that it waits for is still waited for.
static MachineInstr *findFiller(MachineInstr &MI, const SIRegisterInfo &TRI) {
  Accesses Passed;
  unsigned Steps = 0;
  for (MachineInstr &Next : instructionsWithoutDebug(
           MachineBasicBlock::iterator(MI), MI.getParent()->end())) {
    bool IsALU = isPlainALU(Next);
    if (++Steps > Reach || Next.isBundled() || Next.hasUnmodeledSideEffects() ||
        !(IsALU || isMemoryAccess(Next)))
      break;
    Accesses Used(Next, TRI);
    if (&Next != &MI && IsALU && !isCrossLane(Next) && !isWideShift(Next) &&
        !SIInstrInfo::isMAI(Next) && !Used.Writes[ExecSlot] &&
        !Used.Writes[ExecSlot + 1] && !Used.Writes[OtherSlot] &&
        !Used.conflictsWith(Passed))
      return &Next;
    Passed.Reads |= Used.Reads;
    Passed.Writes |= Used.Writes;
  }
  return nullptr;
}

/// Mends the flags and debug values of what \p Filler, now ahead, has passed.
static void mendPassed(MachineInstr &Filler, MachineBasicBlock::iterator End,
                       const SIRegisterInfo &TRI) {
  RegisterSet Written = Accesses(Filler, TRI).Writes;
  for (MachineInstr &Passed :
       make_range(std::next(MachineBasicBlock::iterator(Filler)), End))
    if (Passed.isDebugValue() && (Accesses(Passed, TRI).Reads & Written).any())
      Passed.setDebugValueUndef();
  Filler.clearKillInfo();
}

bool wavefold::fillHazards(MachineFunction &MF, const LateContext &Ctx) {
  if (Ctx.ST.hasNoDataDepHazard() || !FilledHazard.isOn())
    return false;
  GCNHazardRecognizer Hazards(MF);
  bool Changed = false, AfterMemory = false;
  auto Issue = [&](MachineInstr &MI) {
    Hazards.EmitInstruction(&MI);
    Hazards.AdvanceCycle();
    AfterMemory = isMemoryAccess(MI);
  };
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (MI.isMetaInstruction() || MI.isBundle())
        continue;
      // Asking is slow, and most hazards involve one of these. Only the last
      // no-op is worth a move: up to eight are one instruction.
      if ((AfterMemory || isMemoryAccess(MI) || isCrossLane(MI)) &&
          !isWideShift(MI) && Hazards.PreEmitNoops(&MI) == 1) {
        MachineInstr *Filler = findFiller(MI, Ctx.TRI);
        if (Filler) {
          auto Home = std::next(MachineBasicBlock::iterator(Filler));
          MBB.splice(MI, &MBB, Filler);
          if (!Hazards.PreEmitNoops(Filler) &&
              FilledHazard.fire(*Filler, LatePassName)) {
            mendPassed(*Filler, Home, Ctx.TRI);
            Issue(*Filler);
            Changed = true;
          } else {
            MBB.splice(Home, &MBB, Filler);
            Filler = nullptr;
          }
        }
        if (!Filler)
          Hazards.EmitNoop();
      }
      Issue(MI);
    }
  return Changed;
}
