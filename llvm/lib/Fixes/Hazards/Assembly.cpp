//===- Assembly.cpp - What inline assembly holds --------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements Assembly.h.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Hazards/Assembly.h"
#include "Fixes/Hazards/Search.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

/// Whether a word of the text of \p MI starts with one of \p Starts.
static bool mentions(const MachineInstr &MI, ArrayRef<StringLiteral> Starts) {
  if (!MI.isInlineAsm())
    return false;
  SmallVector<StringRef> Words;
  for (const StringRef Line : split(MI.getOperand(0).getSymbolName(), '\n'))
    SplitString(Line.split(';').first, Words);
  return any_of(Words, [&](StringRef Word) {
    return any_of(Starts, [&](StringRef Start) {
      return Word.starts_with_insensitive(Start);
    });
  });
}

bool wavefold::hasVALU(const MachineInstr &MI) {
  return SIInstrInfo::isVALU(MI) || mentions(MI, {"v_"});
}

bool wavefold::hasTRANS(const MachineInstr &MI) {
  return SIInstrInfo::isTRANS(MI) ||
         mentions(MI, {"v_rcp", "v_rsq", "v_sqrt", "v_exp", "v_log", "v_sin",
                       "v_cos"});
}

bool wavefold::hasDPP(const MachineInstr &MI) {
  return SIInstrInfo::isDPP(MI) ||
         mentions(MI, {"row_", "quad_perm", "wave_sh", "wave_ro"});
}

bool wavefold::hasVMEM(const MachineInstr &MI) {
  return SIInstrInfo::isVMEM(MI) || SIInstrInfo::isFLAT(MI) ||
         mentions(MI, {"buffer_", "tbuffer_", "image_", "flat_", "global_",
                       "scratch_"});
}

int wavefold::waitStatesBeforeLaneAssembly(const MachineInstr &MI) {
  if (!mentions(MI, {"v_readlane", "v_readfirstlane", "v_writelane"}))
    return 0;
  const GCNSubtarget &ST = MI.getMF()->getSubtarget<GCNSubtarget>();
  const SIRegisterInfo *TRI = ST.getRegisterInfo();
  int Needed = 0;
  auto Require = [&](Register Reg, int WaitStates) {
    auto IsCause = [&](const MachineInstr &Before) {
      return hasVALU(Before) && Before.modifiesRegister(Reg, TRI);
    };
    Needed =
        std::max(Needed, WaitStates - distanceWithin(MI, IsCause, WaitStates));
  };
  // Any SGPR may be the number of the lane.
  for (const MachineOperand &Use : MI.all_uses())
    if (TRI->isSGPRReg(MI.getMF()->getRegInfo(), Use.getReg()))
      Require(Use.getReg(), 4);
    else if (ST.hasVDecCoExecHazard())
      Require(Use.getReg(), 1);
  if (ST.hasVDecCoExecHazard())
    Require(AMDGPU::EXEC, 4);
  return Needed;
}
