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

wavefold::ConstantPart::ConstantPart(MachineOperand &Source, unsigned SubReg)
    : Source(Source), Exists(!SubReg || Source.isReg()) {
  if (Exists || !Source.isImm())
    return;
  if (std::optional<int64_t> Part = selectSubRegBits(Source.getImm(), SubReg)) {
    Exists = true;
    Whole = Source.getImm();
    // SIFoldOperands writes the halves of a constant without a sign.
    bool IsHalf = SubReg == AMDGPU::sub0 || SubReg == AMDGPU::sub1;
    Source.setImm(IsHalf ? int64_t(Lo_32(*Part)) : *Part);
  }
}

wavefold::ConstantPart::~ConstantPart() {
  if (Whole)
    Source.setImm(*Whole);
}

bool wavefold::fitsIn24Bits(const MachineOperand &Use, bool Signed) {
  if (std::optional<int64_t> Imm = getConstantRead(Use))
    return Signed ? isInt<24>(int32_t(*Imm)) : isUInt<24>(Lo_32(*Imm));
  const MachineRegisterInfo &MRI = Use.getParent()->getMF()->getRegInfo();
  const MachineInstr *Def = Use.isReg() && Use.getReg().isVirtual()
                                ? MRI.getUniqueVRegDef(Use.getReg())
                                : nullptr;
  if (!Def)
    return false;

  // Unknown constants stand in as values that fail the test.
  auto Source = [&](unsigned Idx, uint32_t Unknown) {
    return Lo_32(getConstantRead(Def->getOperand(Idx)).value_or(Unknown));
  };
  unsigned UnsignedBits = Signed ? 23 : 24;
  switch (Def->getOpcode()) {
  case AMDGPU::V_AND_B32_e32:
  case AMDGPU::V_AND_B32_e64:
    return isUIntN(UnsignedBits, Source(1, ~0U) & Source(2, ~0U));
  case AMDGPU::V_LSHRREV_B32_e32:
  case AMDGPU::V_LSHRREV_B32_e64:
    return 32 - Source(1, 0) % 32 <= UnsignedBits;
  case AMDGPU::V_ASHRREV_I32_e32:
  case AMDGPU::V_ASHRREV_I32_e64:
    return Signed && Source(1, 0) % 32 >= 8;
  case AMDGPU::V_BFE_U32_e64:
    return Source(3, 31) % 32 <= UnsignedBits;
  case AMDGPU::V_BFE_I32_e64:
    return Signed && Source(3, 31) % 32 <= 24;
  default:
    return false;
  }
}
