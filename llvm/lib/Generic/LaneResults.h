//===- LaneResults.h - Results with a bit per lane --------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A compare or a carry clears the bits of the lanes that are off, so two that
/// look alike need not give the same mask.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_GENERIC_LANERESULTS_H
#define LLVM_LIB_GENERIC_LANERESULTS_H

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

namespace llvm::wavefold {

/// Whether \p MI is a vector instruction with a scalar result that is used.
inline bool givesMaskOfActiveLanes(const MachineInstr &MI) {
  const TargetSubtargetInfo &ST = MI.getMF()->getSubtarget();
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  auto IsExec = [&](const MachineOperand &MO) {
    return ST.getInstrInfo()->isIgnorableUse(MO);
  };
  auto IsMask = [&](const MachineOperand &MO) {
    const Register Reg = MO.getReg();
    return Reg.isVirtual() && !MRI.use_nodbg_empty(Reg) &&
           !ST.getRegisterInfo()->isDivergentRegClass(MRI.getRegClass(Reg));
  };
  return any_of(MI.all_uses(), IsExec) && any_of(MI.all_defs(), IsMask);
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_GENERIC_LANERESULTS_H
