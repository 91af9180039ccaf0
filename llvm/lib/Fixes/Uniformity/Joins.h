//===- Joins.h - Where lanes come together ----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// After a divergent branch or loop, one instruction turns all lanes on again.
/// What comes before it in its block runs with too few lanes, or with none.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_UNIFORMITY_JOINS_H
#define LLVM_LIB_FIXES_UNIFORMITY_JOINS_H

namespace llvm {
class MachineFunction;

namespace wavefold {

/// After selection: makes that instruction the prologue of its block.
void joinLanesFirst(MachineFunction &MF);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_UNIFORMITY_JOINS_H
