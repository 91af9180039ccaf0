//===- LocalRewrites.cpp - Rewrites within a block ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The rewrites that need only the instructions nearby and their encodings.
///
//===----------------------------------------------------------------------===//

#include "CrossLane.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "Rewrites.h"
#include "ScalarCondition.h"

using namespace llvm;
using namespace llvm::wavefold;

/// The instruction whose SCC, still in place at \p Compare, tells whether the
/// \p Bits bits of \p Reg are not zero.
static MachineInstr *findNonZeroTest(MachineInstr &Compare, Register Reg,
                                     unsigned Bits, const SIRegisterInfo *TRI) {
  unsigned Steps = 0;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(MachineBasicBlock::reverse_iterator(Compare)),
           Compare.getParent()->rend())) {
    if (MI.modifiesRegister(AMDGPU::SCC, TRI))
      return getNonZeroTestWidth(MI) == Bits && MI.getOperand(0).getReg() == Reg
                 ? &MI
                 : nullptr;
    if (++Steps == SearchLimit || MI.isCall() || MI.isInlineAsm() ||
        MI.modifiesRegister(Reg, TRI))
      break;
  }
  return nullptr;
}

/// Makes all readers of the SCC of \p Compare expect the opposite, if they can.
static bool invertReaders(MachineInstr &Compare, const SIInstrInfo &TII) {
  MachineBasicBlock &MBB = *Compare.getParent();
  SmallVector<MachineInstr *, 4> Readers;
  bool LiveOut = any_of(MBB.successors(), [](const MachineBasicBlock *Succ) {
    return Succ->isLiveIn(AMDGPU::SCC);
  });
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(MachineBasicBlock::iterator(Compare)), MBB.end())) {
    if (MI.readsRegister(AMDGPU::SCC, nullptr)) {
      if (!is_contained({AMDGPU::S_CBRANCH_SCC0, AMDGPU::S_CBRANCH_SCC1,
                         AMDGPU::S_CSELECT_B32, AMDGPU::S_CSELECT_B64},
                        MI.getOpcode()))
        return false;
      Readers.push_back(&MI);
    }
    if (MI.modifiesRegister(AMDGPU::SCC, nullptr)) {
      LiveOut &= MI.isTerminator();
      break;
    }
  }
  if (LiveOut)
    return false;

  for (MachineInstr *MI : Readers) {
    if (MI->isBranch()) {
      bool IfSet = MI->getOpcode() == AMDGPU::S_CBRANCH_SCC1;
      MI->setDesc(
          TII.get(IfSet ? AMDGPU::S_CBRANCH_SCC0 : AMDGPU::S_CBRANCH_SCC1));
    } else {
      MachineOperand First = MI->getOperand(1);
      MI->removeOperand(1);
      MI->addOperand(First);
    }
  }
  return true;
}

bool wavefold::dropRedundantCompare(MachineInstr &MI,
                                    const RewriteContext &Ctx) {
  using namespace AMDGPU;
  unsigned Opcode = MI.getOpcode();
  bool IsEqual =
      is_contained({S_CMP_EQ_I32, S_CMP_EQ_U32, S_CMP_EQ_U64}, Opcode);
  if (!IsEqual &&
      !is_contained({S_CMP_LG_I32, S_CMP_LG_U32, S_CMP_LG_U64}, Opcode))
    return false;
  const MachineOperand *Value = &MI.getOperand(0), *Zero = &MI.getOperand(1);
  if (Value->isImm())
    std::swap(Value, Zero);
  // The null register reads as zero whatever was written to it.
  if (!Value->isReg() || !Zero->isImm() || Zero->getImm() != 0 ||
      Value->getReg() == SGPR_NULL || Value->getReg() == SGPR_NULL64)
    return false;

  const SIRegisterInfo *TRI = &Ctx.TII.getRegisterInfo();
  unsigned Bits = Opcode == S_CMP_EQ_U64 || Opcode == S_CMP_LG_U64 ? 64 : 32;
  MachineInstr *Test = findNonZeroTest(MI, Value->getReg(), Bits, TRI);
  if (!Test || (IsEqual && !invertReaders(MI, Ctx.TII)))
    return false;
  Test->findRegisterDefOperand(SCC, nullptr)->setIsDead(false);
  for (MachineInstr &Between :
       make_range(Test->getIterator(), MI.getIterator()))
    Between.clearRegisterKills(SCC, TRI);
  return true;
}

/// Whether the short encoding can name the registers of \p MI: for 16-bit
/// operands, it spends the top bit of the number on choosing a half.
static bool fitsShortEncoding(const MachineInstr &MI) {
  return !AMDGPU::isTrue16Inst(MI.getOpcode()) ||
         none_of(MI.explicit_uses(), [](const MachineOperand &MO) {
           return MO.isReg() && AMDGPU::VGPR_32RegClass.contains(MO.getReg()) &&
                  !AMDGPU::VGPR_32_Lo128RegClass.contains(MO.getReg());
         });
}

bool wavefold::shrinkCompare(MachineInstr &MI, const RewriteContext &Ctx) {
  const SIInstrInfo &TII = Ctx.TII;
  if (!SIInstrInfo::isVOP3(MI) || !isVectorCompare(MI) ||
      (MI.getNumExplicitDefs() &&
       MI.getOperand(0).getReg() != TII.getRegisterInfo().getVCC()) ||
      SIInstrInfo::isDPP(MI) || !fitsShortEncoding(MI) ||
      TII.hasAnyModifiersSet(MI))
    return false;
  MachineFunction &MF = *MI.getMF();
  if (!TII.canShrink(MI, MF.getRegInfo())) {
    if (!MI.isCommutable() || !TII.commuteInstruction(MI))
      return false;
    if (!TII.canShrink(MI, MF.getRegInfo())) {
      TII.commuteInstruction(MI);
      return false;
    }
  }

  MachineInstr *Short =
      TII.buildShrunkInst(MI, AMDGPU::getVOPe32(MI.getOpcode()));
  TII.fixImplicitOperands(*Short);
  const MCInstrDesc &Desc = MI.getDesc();
  for (const MachineOperand &Added :
       drop_begin(MI.implicit_operands(),
                  Desc.implicit_defs().size() + Desc.implicit_uses().size()))
    Short->addOperand(MF, Added);
  return true;
}
