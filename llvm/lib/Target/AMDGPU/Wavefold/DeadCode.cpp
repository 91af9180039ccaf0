//===- DeadCode.cpp - Cleaning up after folds -----------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements DeadCode.h.
///
//===----------------------------------------------------------------------===//

#include "DeadCode.h"
#include "Constants.h"
#include "Options.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::wavefold;

/// Makes \p Use, a debug operand, independent of its definition \p Def.
static void salvage(MachineOperand &Use, const MachineInstr &Def,
                    const MachineRegisterInfo &MRI) {
  if (std::optional<int64_t> Imm = getConstantRead(Use)) {
    Use.ChangeToImmediate(*Imm);
    return;
  }
  if (Def.isCopy() && !Def.getOperand(0).getSubReg() && MRI.isSSA()) {
    const MachineOperand &Src = Def.getOperand(1);
    if (Src.getReg().isVirtual() && !Src.isUndef()) {
      Use.substVirtReg(Src.getReg(), Src.getSubReg(),
                       *MRI.getTargetRegisterInfo());
      return;
    }
  }
  Use.setReg(Register());
  Use.setSubReg(0);
}

void wavefold::salvageDebugValues(MachineInstr &MI) {
  MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  for (const MachineOperand &Def : MI.all_defs())
    if (Def.getReg().isVirtual())
      for (MachineOperand &Use :
           make_early_inc_range(MRI.use_operands(Def.getReg())))
        if (Use.getParent()->isDebugValue())
          salvage(Use, MI, MRI);
}

void wavefold::redirectDebugValues(
    iterator_range<MachineBasicBlock::iterator> Range,
    const MachineOperand &Old, const MachineOperand *New) {
  Register Reg = Old.getReg();
  for (MachineInstr &MI : Range) {
    const TargetRegisterInfo &TRI =
        *MI.getMF()->getRegInfo().getTargetRegisterInfo();
    if (Reg.isPhysical() && MI.definesRegister(Reg, &TRI))
      return;
    if (Reg.isPhysical() && MI.modifiesRegister(Reg, &TRI))
      New = nullptr;
    if (!MI.isDebugValue())
      continue;
    for (MachineOperand &Use : MI.debug_operands()) {
      if (!Use.isReg() || !Use.getReg() ||
          !TRI.regsOverlap(Use.getReg(), Reg) ||
          (TRI.getSubRegIndexLaneMask(Use.getSubReg()) &
           TRI.getSubRegIndexLaneMask(Old.getSubReg()))
              .none())
        continue;
      bool IsKnown =
          New && Use.getReg() == Reg && Use.getSubReg() == Old.getSubReg();
      if (IsKnown && New->isImm()) {
        Use.ChangeToImmediate(New->getImm());
        continue;
      }
      Use.setReg(IsKnown ? New->getReg() : Register());
      Use.setSubReg(IsKnown ? New->getSubReg() : 0);
    }
  }
}

void wavefold::dropUnselectedDebugValues(MachineRegisterInfo &MRI) {
  for (unsigned I = 0, E = MRI.getNumVirtRegs(); I != E; ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (!MRI.getRegClassOrNull(Reg) && MRI.def_empty(Reg))
      MRI.markUsesInDebugValueAsUndef(Reg);
  }
}

static bool isDead(const MachineInstr &MI, const MachineRegisterInfo &MRI) {
  bool SawStore = false;
  if (MI.isInlineAsm() || MI.isBundled() ||
      !(MI.isPHI() || MI.isSafeToMove(nullptr, SawStore)))
    return false;
  return all_of(MI.all_defs(), [&](const MachineOperand &Def) {
    Register Reg = Def.getReg();
    return Reg.isVirtual() ? MRI.use_nodbg_empty(Reg)
                           : Def.isDead() && !MRI.isReserved(Reg);
  });
}

bool wavefold::eraseIfDead(Register Reg, MachineRegisterInfo &MRI) {
  bool Erased = false;
  SmallVector<Register, 8> Worklist = {Reg};
  while (!Worklist.empty()) {
    Register Next = Worklist.pop_back_val();
    MachineInstr *Def = Next.isVirtual() ? MRI.getUniqueVRegDef(Next) : nullptr;
    if (!Def || !isDead(*Def, MRI))
      continue;
    for (const MachineOperand &Use : Def->all_uses())
      Worklist.push_back(Use.getReg());
    salvageDebugValues(*Def);
    Def->eraseFromParent();
    Erased = true;
  }
  return Erased;
}

FoldCleanup::FoldCleanup(MachineFunction &MF, bool Enable)
    : MRI(MF.getRegInfo()), Enabled(Enable) {
  if (!Enabled)
    return;
  WasUnused.resize(MRI.getNumVirtRegs());
  for (unsigned I = 0, E = WasUnused.size(); I != E; ++I)
    WasUnused[I] = MRI.use_nodbg_empty(Register::index2VirtReg(I));
}

bool FoldCleanup::run() {
  if (!Enabled)
    return false;
  bool Erased = false;
  WasUnused.resize(MRI.getNumVirtRegs());
  for (unsigned I = 0, E = WasUnused.size(); I != E; ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (!WasUnused[I] && MRI.use_nodbg_empty(Reg))
      Erased |= eraseIfDead(Reg, MRI);
  }
  return Erased;
}

bool wavefold::peepholeCleansUp(const MachineFunction &MF) {
  return optimizationsEnabled() && MF.getTarget().getTargetTriple().isAMDGCN();
}
