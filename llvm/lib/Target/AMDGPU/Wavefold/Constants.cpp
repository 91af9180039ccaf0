//===- Constants.cpp - Reading constants through registers ----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements Constants.h.
///
//===----------------------------------------------------------------------===//

#include "Constants.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

std::optional<int64_t> wavefold::selectSubRegBits(int64_t Imm,
                                                  unsigned SubReg) {
  switch (SubReg) {
  case AMDGPU::NoSubRegister:
  case AMDGPU::sub0_sub1:
    return Imm;
  case AMDGPU::sub0:
    return SignExtend64<32>(Imm);
  case AMDGPU::sub1:
    return SignExtend64<32>(Imm >> 32);
  case AMDGPU::lo16:
    return SignExtend64<16>(Imm);
  case AMDGPU::hi16:
    return SignExtend64<16>(Imm >> 16);
  case AMDGPU::sub1_lo16:
    return SignExtend64<16>(Imm >> 32);
  case AMDGPU::sub1_hi16:
    return SignExtend64<16>(Imm >> 48);
  default:
    return std::nullopt;
  }
}

std::optional<int64_t> wavefold::getConstantRead(const MachineOperand &Use) {
  if (Use.isImm())
    return Use.getImm();
  if (!Use.isReg() || !Use.getReg().isVirtual())
    return std::nullopt;
  const MachineRegisterInfo &MRI = Use.getParent()->getMF()->getRegInfo();
  const MachineInstr *Def = MRI.getUniqueVRegDef(Use.getReg());
  if (!Def || !SIInstrInfo::isFoldableCopy(*Def) || !Def->getOperand(1).isImm())
    return std::nullopt;

  // Outside SSA form, a move can define just a part of its register.
  int64_t Imm = Def->getOperand(1).getImm();
  if (unsigned Defined = Def->getOperand(0).getSubReg())
    return Defined == Use.getSubReg() ? std::optional(Imm) : std::nullopt;
  return selectSubRegBits(Imm, Use.getSubReg());
}
