//===- PhysicalRegisters.cpp - Questions about allocated code -------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PhysicalRegisters.h"
#include "Engine.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "Wavefold/RegisterSlots.h"
#include "llvm/CodeGen/LiveRegUnits.h"

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::rules;

static constexpr unsigned SearchLimit = 4 * WindowSize;

static const GCNSubtarget &subtargetOf(const MachineInstr &MI) {
  return MI.getMF()->getSubtarget<GCNSubtarget>();
}

static auto instrsBehind(const MachineInstr &MI) {
  return instructionsWithoutDebug(
      std::next(MachineBasicBlock::const_iterator(MI)), MI.getParent()->end());
}

static bool isWord(MCRegister Reg) {
  using namespace AMDGPU;
  return SGPR_32RegClass.contains(Reg) || VGPR_32RegClass.contains(Reg) ||
         is_contained({VCC_LO, VCC_HI, EXEC_LO, EXEC_HI, SCC}, Reg.id());
}

SmallVector<MCRegister, 2> rules::wordRegisters(Register Reg,
                                                const SIRegisterInfo &TRI) {
  if (!Reg.isPhysical())
    return {};
  if (isWord(Reg))
    return {Reg.asMCReg()};
  MCRegister Lo = TRI.getSubReg(Reg, AMDGPU::sub0);
  if (!Lo || !isWord(Lo) || TRI.getSubReg(Reg, AMDGPU::sub2))
    return {};
  return {Lo, TRI.getSubReg(Reg, AMDGPU::sub1)};
}

SmallVector<MCRegister, 2> rules::wordRegisters(const MachineOperand &MO) {
  const SIRegisterInfo &TRI = *subtargetOf(*MO.getParent()).getRegisterInfo();
  bool IsMask = MO.isImplicit() && MO.getReg() == AMDGPU::VCC;
  return wordRegisters(IsMask ? Register(TRI.getVCC()) : MO.getReg(), TRI);
}

static bool covers(MCRegister Reg, unsigned Slot, const SIRegisterInfo &TRI) {
  SlotRange Slots = anySlotsOf(Reg, TRI);
  return Slots.Begin <= Slot && Slot < Slots.End;
}

static bool accesses(const MachineInstr &MI, MCRegister Reg, bool IsDef,
                     const SIRegisterInfo &TRI) {
  unsigned Slot = anySlotsOf(Reg, TRI).Begin;
  return any_of(MI.operands(), [&](const MachineOperand &MO) {
    return MO.isReg() && MO.isDef() == IsDef && covers(MO.getReg(), Slot, TRI);
  });
}

bool rules::writesWord(const MachineInstr &MI, MCRegister Reg,
                       const SIRegisterInfo &TRI) {
  return accesses(MI, Reg, /*IsDef=*/true, TRI);
}

bool rules::readsWord(const MachineInstr &MI, MCRegister Reg,
                      const SIRegisterInfo &TRI) {
  return accesses(MI, Reg, /*IsDef=*/false, TRI);
}

static const TargetRegisterClass *pairClassOf(MCRegister Reg, bool Aligned) {
  if (!AMDGPU::VGPR_32RegClass.contains(Reg))
    return &AMDGPU::SReg_64RegClass;
  return Aligned ? &AMDGPU::VReg_64_Align2RegClass : &AMDGPU::VReg_64RegClass;
}

MCRegister rules::pairRegister(Register Lo, Register Hi,
                               const SIRegisterInfo &TRI) {
  if (TRI.getHWRegIndex(Lo) + 1 != TRI.getHWRegIndex(Hi))
    return {};
  MCRegister Pair =
      TRI.getMatchingSuperReg(Lo, AMDGPU::sub0, pairClassOf(Lo, false));
  return Pair && TRI.getSubReg(Pair, AMDGPU::sub1) == Hi.asMCReg()
             ? Pair
             : MCRegister();
}

std::pair<MCRegister, bool> rules::alignedPairOf(MCRegister Reg,
                                                 const SIRegisterInfo &TRI) {
  bool IsHigh = TRI.getHWRegIndex(Reg) % 2;
  return {TRI.getMatchingSuperReg(Reg, IsHigh ? AMDGPU::sub1 : AMDGPU::sub0,
                                  pairClassOf(Reg, true)),
          IsHigh};
}

/// Whether \p MI surely writes all of \p Reg, in its active lanes.
static bool overwrites(const MachineInstr &MI, MCRegister Reg,
                       const SIRegisterInfo &TRI) {
  return writesWord(MI, Reg, TRI) &&
         any_of(MI.all_defs(), [&](const MachineOperand &Def) {
           return &Def < addedOperands(MI).begin() &&
                  TRI.isSubRegisterEq(Def.getReg(), Reg) &&
                  (!Def.isImplicit() || is_contained(wordRegisters(Def), Reg));
         });
}

bool rules::isUnreadBehind(const MachineInstr &MI, MCRegister Reg,
                           ArrayRef<MachineInstr *> Ignored) {
  const SIRegisterInfo &TRI = *subtargetOf(MI).getRegisterInfo();
  if (Reg != AMDGPU::SCC && MI.getMF()->getRegInfo().isReserved(Reg))
    return false;
  // A later write hides a VGPR only in the lanes that are on by then.
  bool IsVGPR = AMDGPU::VGPR_32RegClass.contains(Reg);
  if (IsVGPR && changesState(MI))
    return false;
  unsigned Steps = 0;
  for (const MachineInstr &Next : instrsBehind(MI)) {
    if (readsWord(Next, Reg, TRI) && !is_contained(Ignored, &Next))
      return false;
    if (Next.getOpcode() == AMDGPU::S_ENDPGM)
      return Next.getParent()->succ_empty();
    if (Next.isCall())
      return Reg == AMDGPU::SCC;
    if (Next.isInlineAsm() || (IsVGPR && changesState(Next)) ||
        ++Steps == SearchLimit)
      return false;
    if (!Next.isTerminator() && overwrites(Next, Reg, TRI))
      return true;
  }
  if (IsVGPR)
    return false;
  const MachineBasicBlock &MBB = *MI.getParent();
  unsigned Slot = anySlotsOf(Reg, TRI).Begin;
  // A kernel has no registers to preserve for a caller.
  if (AMDGPU::isEntryFunctionCC(MI.getMF()->getFunction().getCallingConv()) &&
      none_of(MBB.successors(), [&](const MachineBasicBlock *Succ) {
        return any_of(Succ->liveins(), [&](const auto &LiveIn) {
          return covers(LiveIn.PhysReg, Slot, TRI);
        });
      }))
    return true;
  LiveRegUnits Live(TRI);
  Live.addLiveOuts(MBB);
  return Live.available(Reg);
}

bool rules::isUnloaded(const MachineInstr &MI, MCRegister Pair,
                       MCRegister Reg) {
  const SIRegisterInfo &TRI = *subtargetOf(MI).getRegisterInfo();
  MCRegister Lo = TRI.getSubReg(Pair, AMDGPU::sub0);
  MCRegister Other = Lo == Reg ? TRI.getSubReg(Pair, AMDGPU::sub1) : Lo;
  unsigned Steps = 0;
  for (const MachineInstr &Earlier : instructionsWithoutDebug(
           std::next(MachineBasicBlock::const_reverse_iterator(MI)),
           MI.getParent()->rend())) {
    if (writesWord(Earlier, Other, TRI))
      return !Earlier.mayLoad() || writesWord(Earlier, Reg, TRI);
    if (++Steps == SearchLimit || Earlier.isCall() ||
        readsWord(Earlier, Other, TRI))
      break;
  }
  return true;
}

/// Whether one of the next \p Distance instructions, on any path from \p It,
/// must keep that far from a vector write of EXEC.
static bool meetsExecHazard(const MachineBasicBlock &MBB,
                            MachineBasicBlock::const_instr_iterator It,
                            unsigned Distance, unsigned &Budget) {
  const auto &ST = MBB.getParent()->getSubtarget<GCNSubtarget>();
  for (const MachineInstr &MI : make_range(It, MBB.instr_end())) {
    if (MI.isMetaInstruction() || MI.isBundle())
      continue;
    using namespace AMDGPU;
    unsigned Opcode = MI.getOpcode();
    if (ST.hasNoDataDepHazard()
            ? Opcode == V_PERMLANE16_B32_e64 || Opcode == V_PERMLANEX16_B32_e64
            : SIInstrInfo::isVMEM(MI) || SIInstrInfo::isFLAT(MI) ||
                  SIInstrInfo::isDPP(MI) || SIInstrInfo::isMAI(MI) ||
                  MI.isCall() || MI.isInlineAsm() ||
                  (ST.hasVDecCoExecHazard() &&
                   is_contained(
                       {V_READLANE_B32, V_READFIRSTLANE_B32, V_WRITELANE_B32},
                       Opcode)))
      return true;
    // A branch may yet be removed.
    if (!MI.isBranch() && --Distance == 0)
      return false;
  }
  return any_of(MBB.successors(), [&](const MachineBasicBlock *Succ) {
    if (Budget == 0)
      return true;
    --Budget;
    return meetsExecHazard(*Succ, Succ->instr_begin(), Distance, Budget);
  });
}

bool rules::addsHazard(ArrayRef<MachineInstr *> Built,
                       const MachineInstr &Root) {
  auto IsVectorExecWrite = [](const MachineInstr *MI) {
    return SIInstrInfo::isVALU(*MI) && changesState(*MI);
  };
  if (IsVectorExecWrite(&Root) || none_of(Built, IsVectorExecWrite))
    return false;
  const GCNSubtarget &ST = subtargetOf(Root);
  if (ST.hasVcmpxExecWARHazard())
    return true;
  if (ST.hasNoDataDepHazard() && !ST.hasVcmpxPermlaneHazard())
    return false;
  unsigned Budget = 16;
  return meetsExecHazard(*Root.getParent(), std::next(Root.getIterator()),
                         /*Distance=*/5, Budget);
}

bool rules::findInvertibleReaders(MachineInstr &MI,
                                  SmallVectorImpl<MachineInstr *> &Readers) {
  MachineBasicBlock &MBB = *MI.getParent();
  unsigned Steps = 0;
  for (MachineInstr &Next : instructionsWithoutDebug(
           std::next(MachineBasicBlock::iterator(MI)), MBB.end())) {
    if (Next.readsRegister(AMDGPU::SCC, nullptr)) {
      if (!is_contained({AMDGPU::S_CBRANCH_SCC0, AMDGPU::S_CBRANCH_SCC1,
                         AMDGPU::S_CSELECT_B32, AMDGPU::S_CSELECT_B64},
                        Next.getOpcode()))
        return false;
      Readers.push_back(&Next);
    }
    if (Next.modifiesRegister(AMDGPU::SCC, nullptr) && !Next.isTerminator())
      return true;
    if (Next.modifiesRegister(AMDGPU::SCC, nullptr) || ++Steps == SearchLimit)
      return false;
  }
  return none_of(MBB.successors(), [](const MachineBasicBlock *Succ) {
    return Succ->isLiveIn(AMDGPU::SCC);
  });
}

void rules::invertReader(MachineInstr &Reader) {
  if (Reader.isBranch()) {
    bool IfSet = Reader.getOpcode() == AMDGPU::S_CBRANCH_SCC1;
    Reader.setDesc(subtargetOf(Reader).getInstrInfo()->get(
        IfSet ? AMDGPU::S_CBRANCH_SCC0 : AMDGPU::S_CBRANCH_SCC1));
    return;
  }
  MachineOperand First = Reader.getOperand(1);
  Reader.removeOperand(1);
  Reader.addOperand(First);
}

static auto operandsOn(MachineInstr &MI, Register Reg) {
  const SIRegisterInfo *TRI = subtargetOf(MI).getRegisterInfo();
  return make_filter_range(mi_bundle_ops(MI), [=](const MachineOperand &MO) {
    return MO.isReg() && MO.getReg() && TRI->regsOverlap(MO.getReg(), Reg);
  });
}

void rules::clearKills(MachineInstr &MI, Register Reg) {
  for (MachineOperand &MO : operandsOn(MI, Reg))
    if (MO.isUse())
      MO.setIsKill(false);
}

void rules::reviveDefinition(MachineInstr &MI, Register Reg) {
  for (MachineOperand &MO : operandsOn(MI, Reg))
    if (MO.isDef())
      MO.setIsDead(false);
}

void rules::forgetDebugValues(MachineInstr &MI, Register Reg) {
  const SIRegisterInfo &TRI = *subtargetOf(MI).getRegisterInfo();
  unsigned Steps = 0;
  for (MachineInstr &Next : make_range(
           std::next(MachineBasicBlock::iterator(MI)), MI.getParent()->end())) {
    if (Next.isDebugValue() && !operandsOn(Next, Reg).empty())
      Next.setDebugValueUndef();
    if (overwrites(Next, Reg, TRI) ||
        (!Next.isDebugInstr() && ++Steps == SearchLimit))
      break;
  }
}
