//===- Dots.h - Dot products in inline assembly -----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// On gfx90a and gfx942, the result of a dot product needs three wait states,
/// unless the same instruction adds to it. Libraries write dot products as
/// inline assembly, which upstream does not read.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_HAZARDS_DOTS_H
#define LLVM_LIB_FIXES_HAZARDS_DOTS_H

namespace llvm {
class MachineInstr;
class MachineOperand;

namespace wavefold {

/// Whether \p MI is a dot product, or inline assembly that has one.
bool isDot(const MachineInstr &MI);

/// Whether \p MI is known to be the same instruction as \p Dot.
bool isSameDot(const MachineInstr &Dot, const MachineInstr &MI);

/// Whether a dot product reads \p Use only as the sum that it adds to.
bool isOnlySum(const MachineOperand &Use);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_HAZARDS_DOTS_H
