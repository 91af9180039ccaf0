//===- MergedParts.h - The parts of a merge have one type -------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GlobalISel's legalizer joins the sources of several unmerges if they have
/// one size, although their elements differ.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_GENERIC_MERGEDPARTS_H
#define LLVM_LIB_GENERIC_MERGEDPARTS_H

#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

namespace llvm::wavefold {

/// Casts the parts of the merge that was built to replace \p Old to one type.
inline void unifyMergedParts(MachineInstr &Old, MachineIRBuilder &B) {
  auto *New = dyn_cast_or_null<GMergeLikeInstr>(Old.getPrevNode());
  if (!New || !isa<GMergeLikeInstr>(Old) ||
      New->getOpcode() == TargetOpcode::G_BUILD_VECTOR_TRUNC)
    return;
  const MachineRegisterInfo &MRI = *B.getMRI();
  LLT Ty = MRI.getType(New->getSourceReg(0));
  if (const LLT Whole = MRI.getType(New->getReg(0)); isa<GConcatVectors>(New))
    Ty = Whole.divide(New->getNumSources());
  for (MachineOperand &Part : New->explicit_uses())
    if (MRI.getType(Part.getReg()) != Ty) {
      B.setInstrAndDebugLoc(*New);
      Part.setReg(B.buildBitcast(Ty, Part.getReg()).getReg(0));
    }
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_GENERIC_MERGEDPARTS_H
