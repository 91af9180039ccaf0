//===- RegisterSlots.cpp - Allocated registers as numbers -----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements RegisterSlots.h.
///
//===----------------------------------------------------------------------===//

#include "RegisterSlots.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;
using namespace llvm::wavefold;

const SlotRange *wavefold::detail::buildSlotTable(const SIRegisterInfo &TRI) {
  using namespace AMDGPU;
  static SlotRange Table[NUM_TARGET_REGS];
  std::fill(Table + 1, std::end(Table), SlotRange{OtherSlot, OtherSlot + 1});
  auto Add = [&](MCRegister Reg, unsigned Slot) {
    for (MCRegister Half : TRI.subregs_inclusive(Reg))
      Table[Half] = {Slot, Slot + 1};
    // Registers come in rising order, so a tuple starts with its first.
    for (MCRegister Tuple : TRI.superregs(Reg))
      Table[Tuple] = {Table[Tuple].Begin == OtherSlot ? Slot
                                                      : Table[Tuple].Begin,
                      Slot + 1};
  };
  for (MCRegister Reg : SGPR_32RegClass)
    Add(Reg, TRI.getHWRegIndex(Reg));
  for (MCRegister Reg : {VCC_LO, VCC_HI, EXEC_LO, EXEC_HI})
    Add(Reg, TRI.getHWRegIndex(Reg));
  for (MCRegister Reg : VGPR_32RegClass)
    Add(Reg, FirstVectorSlot + TRI.getHWRegIndex(Reg));
  Table[SCC] = Table[SRC_SCC] = {SCCSlot, SCCSlot + 1};
  Table[SGPR_NULL] = Table[SGPR_NULL64] = {};
  return Table;
}

RegisterSet wavefold::setOf(MCRegister Reg, const SIRegisterInfo &TRI) {
  RegisterSet Set;
  for (unsigned Slot : anySlotsOf(Reg, TRI).all())
    Set.set(Slot);
  return Set;
}

void Accesses::add(const MachineInstr &MI, const SIRegisterInfo &TRI) {
  for (const MachineOperand &MO : MI.operands())
    if (MO.isReg())
      for (unsigned Slot : anySlotsOf(MO.getReg(), TRI).all())
        (MO.isDef() ? Writes : Reads)[Slot] = true;
}

RegisterSet wavefold::usedRegisters(const MachineFunction &MF) {
  const SIRegisterInfo &TRI =
      *MF.getSubtarget<GCNSubtarget>().getRegisterInfo();
  RegisterSet Used;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB.instrs())
      if (!MI.isDebugInstr())
        for (const MachineOperand &MO : MI.operands())
          if (MO.isReg())
            for (unsigned Slot : anySlotsOf(MO.getReg(), TRI).all())
              Used[Slot] = true;
  return Used;
}

bool wavefold::isPlainALU(const MachineInstr &MI) {
  constexpr uint64_t Effects = 1ULL << MCID::Terminator | 1ULL << MCID::Call |
                               1ULL << MCID::MayLoad | 1ULL << MCID::MayStore |
                               1ULL << MCID::UnmodeledSideEffects;
  return (SIInstrInfo::isSALU(MI) || SIInstrInfo::isVALU(MI)) &&
         !SIInstrInfo::isSOPP(MI) && !(MI.getDesc().getFlags() & Effects) &&
         !MI.isBundled() && !MI.mayRaiseFPException();
}

void wavefold::dropDebugUses(MachineInstr &MI, const SIRegisterInfo &TRI) {
  constexpr unsigned Reach = 128;
  if (!MI.getMF()->getFunction().getSubprogram())
    return;
  RegisterSet Gone = Accesses(MI, TRI).Writes;
  unsigned Steps = 0;
  for (MachineInstr &Later :
       make_range(std::next(MI.getIterator()), MI.getParent()->instr_end())) {
    if (++Steps == Reach)
      break;
    Accesses Used(Later, TRI);
    if (Later.isDebugValue() && (Used.Reads & Gone).any())
      Later.setDebugValueUndef();
    Gone &= ~Used.Writes;
  }
}
