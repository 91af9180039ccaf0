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

SlotRange wavefold::slotsOf(MCRegister Reg, const SIRegisterInfo &TRI) {
  const TargetRegisterClass *RC = Reg ? TRI.getPhysRegBaseClass(Reg) : nullptr;
  if (!RC)
    return {};
  unsigned Bits = TRI.getRegSizeInBits(*RC);
  MCRegister First = Bits > 32    ? TRI.getSubReg(Reg, AMDGPU::sub0)
                     : Bits == 16 ? MCRegister(TRI.get32BitRegister(Reg))
                                  : Reg;
  unsigned Begin = TRI.getHWRegIndex(First);
  if (AMDGPU::VGPR_32RegClass.contains(First))
    Begin += FirstVectorSlot;
  else if (!AMDGPU::SGPR_32RegClass.contains(First) &&
           First != AMDGPU::VCC_LO && First != AMDGPU::VCC_HI &&
           First != AMDGPU::EXEC_LO && First != AMDGPU::EXEC_HI)
    return {};
  return {Begin, Begin + std::max(Bits / 32, 1U)};
}

SlotRange wavefold::anySlotsOf(MCRegister Reg, const SIRegisterInfo &TRI) {
  if (Reg == AMDGPU::SCC || Reg == AMDGPU::SRC_SCC)
    return {SCCSlot, SCCSlot + 1};
  if (!Reg || Reg == AMDGPU::SGPR_NULL || Reg == AMDGPU::SGPR_NULL64)
    return {};
  SlotRange Slots = slotsOf(Reg, TRI);
  return Slots.size() ? Slots : SlotRange{OtherSlot, OtherSlot + 1};
}

RegisterSet wavefold::setOf(MCRegister Reg, const SIRegisterInfo &TRI) {
  RegisterSet Set;
  for (unsigned Slot : anySlotsOf(Reg, TRI).all())
    Set.set(Slot);
  return Set;
}

Accesses::Accesses(const MachineInstr &MI, const SIRegisterInfo &TRI) {
  for (const MachineOperand &MO : MI.operands())
    if (MO.isReg())
      for (unsigned Slot : anySlotsOf(MO.getReg(), TRI).all())
        (MO.isDef() ? Writes : Reads).set(Slot);
}

bool wavefold::isPlainALU(const MachineInstr &MI) {
  return (SIInstrInfo::isSALU(MI) || SIInstrInfo::isVALU(MI)) &&
         !SIInstrInfo::isSOPP(MI) && !MI.isBundled() && !MI.isTerminator() &&
         !MI.isCall() && !MI.mayLoadOrStore() &&
         !MI.hasUnmodeledSideEffects() && !MI.mayRaiseFPException();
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
