//===- Dots.cpp - Dot products in inline assembly -------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fixes/Hazards/Dots.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

static StringRef textOf(const MachineInstr &MI) {
  return MI.isInlineAsm() ? MI.getOperand(0).getSymbolName() : "";
}

bool wavefold::isDot(const MachineInstr &MI) {
  return SIInstrInfo::isDOT(MI) || textOf(MI).contains_insensitive("v_dot");
}

bool wavefold::isSameDot(const MachineInstr &Dot, const MachineInstr &MI) {
  return Dot.getOpcode() == MI.getOpcode() && textOf(Dot) == textOf(MI) &&
         !textOf(MI).trim().contains('\n');
}

bool wavefold::isOnlySum(const MachineOperand &Use) {
  const MachineInstr &MI = *Use.getParent();
  if (!MI.isInlineAsm())
    return int(Use.getOperandNo()) ==
           AMDGPU::getNamedOperandIdx(MI.getOpcode(), AMDGPU::OpName::src2);
  // The list of its uses has its results too.
  if (Use.isDef())
    return true;
  // The text names a tied source by the number of its result.
  const unsigned Index = Use.getOperandNo();
  unsigned Number = 0;
  MI.findInlineAsmFlagIdx(Use.isTied() ? MI.findTiedOperandIdx(Index) : Index,
                          &Number);
  SmallVector<StringRef, 4> Fields;
  textOf(MI).split(Fields, ',');
  auto IsAnother = [&](StringRef Factor) {
    unsigned Other = 0;
    Factor = Factor.trim();
    return Factor.consume_front("$") && to_integer(Factor, Other, 10) &&
           Other != Number;
  };
  return Fields.size() >= 3 && IsAnother(Fields[1]) && IsAnother(Fields[2]);
}
