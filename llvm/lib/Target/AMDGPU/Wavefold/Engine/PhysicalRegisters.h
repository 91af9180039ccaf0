//===- PhysicalRegisters.h - Questions about allocated code -----*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the PostRA stage needs to know about registers near an instruction.
/// Each search is bounded, and gives the cautious answer when it runs out.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_ENGINE_PHYSICALREGISTERS_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_ENGINE_PHYSICALREGISTERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/CodeGen/Register.h"

namespace llvm {
class MachineInstr;
class MachineOperand;
class SIRegisterInfo;

namespace wavefold::rules {

/// The one or two 32-bit registers of \p Reg, low first, or SCC. None for a
/// larger register, or one that does not simply hold what was written.
SmallVector<MCRegister, 2> wordRegisters(Register Reg,
                                         const SIRegisterInfo &TRI);

/// Those that \p MO reads or writes. In wave32 an implicit VCC means VCC_LO.
SmallVector<MCRegister, 2> wordRegisters(const MachineOperand &MO);

/// Whether an operand of \p MI writes, or reads, the 32-bit \p Reg.
bool writesWord(const MachineInstr &MI, MCRegister Reg,
                const SIRegisterInfo &TRI);
bool readsWord(const MachineInstr &MI, MCRegister Reg,
               const SIRegisterInfo &TRI);

/// The register made of \p Lo and \p Hi, if there is one.
MCRegister pairRegister(Register Lo, Register Hi, const SIRegisterInfo &TRI);

/// The even-numbered pair that \p Reg is in, and whether it is the high half.
std::pair<MCRegister, bool> alignedPairOf(MCRegister Reg,
                                          const SIRegisterInfo &TRI);

/// Whether nothing but \p Ignored can read what the 32-bit \p Reg holds behind
/// \p MI, in any lane.
bool isUnreadBehind(const MachineInstr &MI, MCRegister Reg,
                    ArrayRef<MachineInstr *> Ignored);

/// Whether no load shortly ahead of \p MI writes the half of \p Pair that is
/// not \p Reg alone.
bool isUnloaded(const MachineInstr &MI, MCRegister Pair, MCRegister Reg);

/// Whether \p Built, in the place of \p Root, would need no-ops or waits that
/// the root does not.
bool addsHazard(ArrayRef<MachineInstr *> Built, const MachineInstr &Root);

/// Collects the readers of the SCC that \p MI writes. Returns whether
/// invertReader can handle them all.
bool findInvertibleReaders(MachineInstr &MI,
                           SmallVectorImpl<MachineInstr *> &Readers);
/// Makes \p Reader expect the opposite SCC.
void invertReader(MachineInstr &Reader);

void clearKills(MachineInstr &MI, Register Reg);
/// Clears the dead flags on the writes of \p Reg by \p MI.
void reviveDefinition(MachineInstr &MI, Register Reg);

/// Makes undefined the debug values that name what \p MI writes to \p Reg.
void forgetDebugValues(MachineInstr &MI, Register Reg);

} // namespace wavefold::rules
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFOLD_ENGINE_PHYSICALREGISTERS_H
