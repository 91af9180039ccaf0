//===- RegisterBanks.h - Divergence in GlobalISel ---------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GlobalISel chooses the register bank of a value from the banks of its
/// operands. That misses the values that differ between lanes only through
/// control flow.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_UNIFORMITY_REGISTERBANKS_H
#define LLVM_LIB_FIXES_UNIFORMITY_REGISTERBANKS_H

#include "llvm/CodeGen/MachineUniformityAnalysis.h"

namespace llvm::wavefold {

/// Before banks are chosen: gives the VGPR bank to the phis of divergent joins,
/// and to values that are read after a divergent loop. A phi of saved exec
/// masks gets the SGPR bank.
void keepDivergentValuesInVGPRs(MachineFunction &MF,
                                const MachineUniformityInfo &Uniformity);

/// After the divergent phis of bools are lowered: widens the others to 32 bits.
/// An input may turn out to be a lane mask, although it is uniform.
void widenUniformBoolPhis(MachineFunction &MF);

/// Lets a uniform value be copied to an SGPR, as for an inreg argument or an
/// operand of inline assembly, even if it turns out to be in VGPRs.
class UniformCopies {
public:
  /// Before banks are chosen: hides the sources of such copies.
  UniformCopies(MachineFunction &MF, const MachineUniformityInfo &Uniformity);

  /// After: puts each back, behind a read of its first lane if need be.
  void restore();

private:
  SmallVector<MachineInstr *, 8> Copies;
  /// Those of them that are an error if their source gets a VGPR.
  SmallVector<MachineInstr *, 2> Divergent;
};

/// After banks are chosen: turns a scalar sign extension from more than 32 bits
/// into shifts. The selector would leave the high word of its source undefined.
void expandWideScalarExtensions(MachineFunction &MF);

/// After banks are chosen: freezes uniform bools as 32-bit numbers. In wave32
/// the selector would take the frozen bool for a lane mask.
void widenScalarBoolFreezes(MachineFunction &MF);

} // namespace llvm::wavefold

#endif // LLVM_LIB_FIXES_UNIFORMITY_REGISTERBANKS_H
