//===- FrameAddress.h - Addresses of stack objects --------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computes the address of a stack object with scalar instructions, after
/// allocation. They land between any two instructions, so SCC may be live and
/// no SGPR free.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_STACK_FRAMEADDRESS_H
#define LLVM_LIB_FIXES_STACK_FRAMEADDRESS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/CodeGen/Register.h"

namespace llvm {
class GCNSubtarget;
class MachineInstr;
class RegScavenger;

namespace wavefold {

/// The stack and frame pointers are a lane's address shifted left by this.
unsigned stackPointerShift(const GCNSubtarget &ST);

/// \p RS stands just behind \p MI.
bool isSCCLiveBefore(const MachineInstr &MI, const RegScavenger &RS);

/// Computes for \p MI the address that lies \p Offset bytes into the frame at
/// \p FrameReg, and returns its register: \p VGPR if given, or else an SGPR.
Register buildFrameAddress(MachineInstr &MI, Register FrameReg, int64_t Offset,
                           RegScavenger &RS, Register VGPR = Register());

/// A dead VGPR may hold values in lanes that are off, so a spill that turns
/// those on has none for its address. If \p Spill is of that kind, this points
/// a register at the slot, \p Offset bytes into the frame at \p FrameReg, for
/// as long as the \p Access takes.
bool spillWithoutVGPR(MachineInstr &Spill, Register FrameReg, int64_t Offset,
                      bool KeepSCC, function_ref<void(Register)> Access);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_STACK_FRAMEADDRESS_H
