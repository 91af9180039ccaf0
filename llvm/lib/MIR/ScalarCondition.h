//===- ScalarCondition.h - What SCC means -----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Facts about the SCC result of scalar instructions.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_MIR_SCALARCONDITION_H
#define LLVM_LIB_MIR_SCALARCONDITION_H

namespace llvm {
class MachineFunction;
class MachineInstr;

namespace wavefold {

/// If \p MI sets SCC to "the result is not zero", the width of that result in
/// bits; otherwise 0.
unsigned getNonZeroTestWidth(const MachineInstr &MI);

/// Whether something reads the SCC that \p MI writes. A missing dead flag does
/// not say so: many passes set none.
bool isSCCResultRead(const MachineInstr &MI);

/// LLVM's descriptions of s_quadmask and of a kill that compares floats lack
/// the SCC that they write. Adds that to each one in \p MF, which is in SSA
/// form, and saves an SCC that is live there.
void declareSCCWrites(MachineFunction &MF);

/// Returns an instruction, \p At or a new one just before it, ahead of which
/// SCC may be overwritten. The function is in SSA form.
MachineInstr &saveSCCBefore(MachineInstr &At);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_MIR_SCALARCONDITION_H
