//===- SpillLanes.h - Keeps spilled SGPRs in one place ----------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Spilled SGPRs go into the lanes of a VGPR. If the allocator spills or splits
/// that VGPR in turn, it is copied with all lanes on. In divergent code, that
/// overwrites a register which looks free, but which lanes that are off need.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_STACK_SPILLLANES_H
#define LLVM_LIB_FIXES_STACK_SPILLLANES_H

namespace llvm {
class LiveIntervals;
class MachineFunction;

namespace wavefold {

/// Whether those VGPRs should get registers of their own before the others.
bool mustReserveSpillLanes(const MachineFunction &MF, const LiveIntervals &LIS);

/// Whether \p Lanes more spilled SGPRs can go into VGPRs that may be reserved.
/// If not, they go to memory.
bool hasRoomForSpillLanes(const MachineFunction &MF, unsigned Lanes);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_STACK_SPILLLANES_H
