//===- RegisterBanks.cpp - Divergence in GlobalISel -----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements RegisterBanks.h.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Uniformity/RegisterBanks.h"
#include "AMDGPURegisterBankInfo.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "MIR/DivergentLoops.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-fixes"

/// Whether \p Reg is a saved exec mask, which belongs to the wave as a whole.
static bool feedsControlFlow(Register Reg, const MachineRegisterInfo &MRI) {
  SmallSetVector<Register, 8> Regs;
  Regs.insert(Reg);
  for (unsigned I = 0; I != Regs.size(); ++I)
    for (const MachineInstr &User : MRI.use_nodbg_instructions(Regs[I])) {
      const auto *Call = dyn_cast<GIntrinsic>(&User);
      if (Call ? Call->is(Intrinsic::amdgcn_end_cf) ||
                     Call->is(Intrinsic::amdgcn_if_break)
               : is_contained({AMDGPU::SI_ELSE, AMDGPU::SI_LOOP},
                              User.getOpcode()))
        return true;
      if ((User.isPHI() || User.isCopy()) &&
          User.getOperand(0).getReg().isVirtual())
        Regs.insert(User.getOperand(0).getReg());
    }
  return false;
}

/// Also of a register that already has a class.
static const RegisterBank *bankOf(Register Reg, const MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  return ST.getRegBankInfo()->getRegBank(Reg, MF.getRegInfo(),
                                         *ST.getRegisterInfo());
}

static bool isConstant(const MachineInstr &MI) {
  return is_contained({AMDGPU::G_CONSTANT, AMDGPU::G_FCONSTANT,
                       AMDGPU::G_IMPLICIT_DEF, AMDGPU::G_GLOBAL_VALUE,
                       AMDGPU::G_FRAME_INDEX},
                      MI.getOpcode());
}

void wavefold::keepDivergentValuesInVGPRs(
    MachineFunction &MF, const MachineUniformityInfo &Uniformity) {
  if (none_of(MF, endsDivergently))
    return;
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const RegisterBankInfo &Banks = *MF.getSubtarget().getRegBankInfo();
  const RegisterBank &VGPRs = Banks.getRegBank(AMDGPU::VGPRRegBankID);
  DivergentLoops Loops;

  for (unsigned I = 0, E = MRI.getNumVirtRegs(); I != E; ++I) {
    Register Reg = Register::index2VirtReg(I);
    MachineInstr *Def = MRI.getUniqueVRegDef(Reg);
    LLT Type = MRI.getType(Reg);
    // Bools become lane masks, in a pass of their own.
    if (!Def || !Type.isValid() || Type == LLT::scalar(1) || isConstant(*Def) ||
        !MRI.getRegClassOrRegBank(Reg).isNull())
      continue;
    if (Def->isPHI() && feedsControlFlow(Reg, MRI)) {
      MRI.setRegBank(Reg, Banks.getRegBank(AMDGPU::SGPRRegBankID));
      continue;
    }
    if (Uniformity.isDivergent(Reg)) {
      if (Def->isPHI())
        MRI.setRegBank(Reg, VGPRs);
      continue;
    }

    MachineBasicBlock &MBB = *Def->getParent();
    SmallVector<MachineOperand *, 4> Later;
    for (MachineOperand &Use : MRI.use_nodbg_operands(Reg))
      if (Loops.isLeft(MBB, *Use.getParent()->getParent()))
        Later.push_back(&Use);
    if (Later.empty() || Def->isTerminator() || feedsControlFlow(Reg, MRI))
      continue;
    LLVM_DEBUG(dbgs() << "leaves its loop in a VGPR: " << *Def);
    MachineIRBuilder B(MBB, Def->isPHI()
                                ? MBB.getFirstNonPHI()
                                : std::next(MachineBasicBlock::iterator(Def)));
    Register PerLane = B.buildCopy(Type, Reg).getReg(0);
    MRI.setRegBank(PerLane, VGPRs);
    for (MachineOperand *Use : Later)
      Use->setReg(PerLane);
  }
}

UniformCopies::UniformCopies(MachineFunction &MF,
                             const MachineUniformityInfo &Uniformity) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const RegisterBank &SGPRs =
      ST.getRegBankInfo()->getRegBank(AMDGPU::SGPRRegBankID);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!MI.isCopy())
        continue;
      auto [Dst, Src] = MI.getFirst2Regs();
      LLT Type = MRI.getType(Src);
      if (!Type.isValid() || Type.getSizeInBits() % 32 ||
          MRI.getType(Dst).isValid() ||
          !MRI.getRegClassOrRegBank(Src).isNull() ||
          !ST.getRegisterInfo()->isSGPRReg(MRI, Dst) ||
          !(Dst.isPhysical() || Uniformity.isUniform(Src)))
        continue;
      const auto *Call = dyn_cast_or_null<GIntrinsic>(MRI.getVRegDef(Src));
      if (Call && Call->is(Intrinsic::amdgcn_readfirstlane))
        continue;
      // As an implicit operand, the source still follows any renaming.
      Register StandIn = MRI.createGenericVirtualRegister(Type);
      MRI.setRegBank(StandIn, SGPRs);
      MI.getOperand(1).setReg(StandIn);
      MachineInstrBuilder(MF, MI).addReg(Src, RegState::Implicit);
      Copies.push_back(&MI);
      if (!Uniformity.isUniform(Src))
        Divergent.push_back(&MI);
    }
}

void UniformCopies::restore() {
  for (MachineInstr *MI : Copies) {
    MachineFunction &MF = *MI->getMF();
    MachineRegisterInfo &MRI = MF.getRegInfo();
    unsigned Last = MI->getNumOperands() - 1;
    assert(MI->isCopy() && MI->getOperand(Last).isImplicit() &&
           "the copy lost its source");
    Register Src = MI->getOperand(Last).getReg();
    MI->removeOperand(Last);
    const RegisterBank *Bank = bankOf(Src, MF);
    if (Bank && Bank->getID() != AMDGPU::SGPRRegBankID) {
      if (is_contained(Divergent, MI))
        MF.getFunction().getContext().diagnose(DiagnosticInfoUnsupported(
            MF.getFunction(), "illegal VGPR to SGPR copy", MI->getDebugLoc()));
      MachineIRBuilder B(*MI);
      // The read gives its source a class, which a generic result must not
      // have.
      Src = B.buildCopy(MRI.getType(Src), Src).getReg(0);
      MRI.setRegBank(Src, *Bank);
      Src =
          MF.getSubtarget<GCNSubtarget>().getRegBankInfo()->buildReadFirstLane(
              B, MRI, Src);
    }
    MI->getOperand(1).setReg(Src);
  }
}

void wavefold::widenScalarBoolFreezes(MachineFunction &MF) {
  if (!MF.getSubtarget<GCNSubtarget>().isWave32())
    return;
  MachineRegisterInfo &MRI = MF.getRegInfo();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (MI.getOpcode() != AMDGPU::G_FREEZE)
        continue;
      auto [Dst, Src] = MI.getFirst2Regs();
      const RegisterBank *Bank = MRI.getRegBankOrNull(Dst);
      if (MRI.getType(Dst) != LLT::scalar(1) || !Bank ||
          Bank->getID() != AMDGPU::SGPRRegBankID)
        continue;
      MachineIRBuilder B(MI);
      Register Wide = B.buildAnyExt(LLT::scalar(32), Src).getReg(0);
      Register Frozen = B.buildFreeze(LLT::scalar(32), Wide).getReg(0);
      MRI.setRegBank(Wide, *Bank);
      MRI.setRegBank(Frozen, *Bank);
      B.buildTrunc(Dst, Frozen);
      MI.eraseFromParent();
    }
}

void wavefold::expandWideScalarExtensions(MachineFunction &MF) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (MI.getOpcode() != AMDGPU::G_SEXT_INREG ||
          MI.getOperand(2).getImm() <= 32)
        continue;
      auto [Dst, Src] = MI.getFirst2Regs();
      const RegisterBank *Bank = bankOf(Dst, MF);
      if (MRI.getType(Dst) != LLT::scalar(64) || !Bank ||
          Bank->getID() != AMDGPU::SGPRRegBankID)
        continue;
      MachineIRBuilder B(MI);
      Register Spare =
          B.buildConstant(LLT::scalar(32), 64 - MI.getOperand(2).getImm())
              .getReg(0);
      Register Shifted = B.buildShl(LLT::scalar(64), Src, Spare).getReg(0);
      MRI.setRegBank(Spare, *Bank);
      MRI.setRegBank(Shifted, *Bank);
      B.buildAShr(Dst, Shifted, Spare);
      MI.eraseFromParent();
    }
}

void wavefold::widenUniformBoolPhis(MachineFunction &MF) {
  const LLT Bool = LLT::scalar(1), Word = LLT::scalar(32);
  MachineRegisterInfo &MRI = MF.getRegInfo();
  MachineIRBuilder B(MF);
  SmallVector<MachineInstr *, 8> Phis;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB.phis())
      if (MI.getOpcode() == AMDGPU::G_PHI &&
          MRI.getType(MI.getOperand(0).getReg()) == Bool)
        Phis.push_back(&MI);

  for (MachineInstr *Phi : Phis) {
    for (unsigned I = 1; I != Phi->getNumOperands(); I += 2) {
      MachineOperand &Input = Phi->getOperand(I);
      MachineBasicBlock &From = *Phi->getOperand(I + 1).getMBB();
      B.setInsertPt(From, From.getFirstTerminator());
      Input.setReg(B.buildAnyExt(Word, Input.getReg()).getReg(0));
    }
    const Register Result = Phi->getOperand(0).getReg(),
                   Wide = MRI.createGenericVirtualRegister(Word);
    Phi->getOperand(0).setReg(Wide);
    B.setInsertPt(*Phi->getParent(), Phi->getParent()->getFirstNonPHI());
    // The result may already have the class of a lane mask.
    if (MRI.getRegClassOrNull(Result))
      B.buildCopy(Result, B.buildTrunc(Bool, Wide));
    else
      B.buildTrunc(Result, Wide);
  }
}
