//===- Pressure.cpp - How many VGPRs a function needs ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Takes a value to live from its first mention to its last, in layout order.
/// If it enters a loop that reads it, it lives to the end of that loop.
///
//===----------------------------------------------------------------------===//

#include "MIR/Pressure.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"

using namespace llvm;

/// The places of a first and a last instruction, counted from 1.
using Span = std::pair<unsigned, unsigned>;

static auto instructionsOf(const MachineBasicBlock &MBB) {
  return instructionsWithoutDebug(MBB.begin(), MBB.end());
}

/// For each block, the end of the last block that branches to it.
static SmallVector<unsigned> lastEntries(const MachineFunction &MF) {
  SmallVector<unsigned> Entries(MF.getNumBlockIDs());
  unsigned Place = 0;
  for (const MachineBasicBlock &MBB : MF) {
    Place += range_size(instructionsOf(MBB));
    for (const MachineBasicBlock *Successor : MBB.successors())
      Entries[Successor->getNumber()] = Place;
  }
  return Entries;
}

/// Fills \p Spans for each virtual register, and returns the last place.
static unsigned findSpans(const MachineFunction &MF,
                          MutableArrayRef<Span> Spans) {
  const SmallVector<unsigned> Entries = lastEntries(MF);
  // Those around the present place, the outermost first.
  SmallVector<Span> Loops;
  unsigned Place = 0;
  for (const MachineBasicBlock &MBB : MF) {
    while (!Loops.empty() && Loops.back().second <= Place)
      Loops.pop_back();
    if (Entries[MBB.getNumber()] > Place)
      Loops.push_back({Place + 1, Entries[MBB.getNumber()]});
    for (const MachineInstr &MI : instructionsOf(MBB)) {
      ++Place;
      if (MI.isImplicitDef())
        continue;
      // What a phi reads has died in a predecessor.
      for (const MachineOperand &MO : MI.isPHI() ? MI.defs() : MI.operands()) {
        if (!MO.isReg() || !MO.getReg().isVirtual())
          continue;
        auto &[First, Last] = Spans[MO.getReg().virtRegIndex()];
        if (!First)
          First = Place;
        const Span *Entered = upper_bound(Loops, Span(First, UINT_MAX));
        Last = std::max(Last, Entered == Loops.end() ? Place : Entered->second);
      }
    }
  }
  return Place;
}

bool wavefold::isShortOfVGPRs(const MachineFunction &MF) {
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  const SIRegisterInfo &TRI = *ST.getRegisterInfo();
  const MachineRegisterInfo &MRI = MF.getRegInfo();

  SmallVector<Span> Spans(MRI.getNumVirtRegs());
  SmallVector<int> Changes(findSpans(MF, Spans) + 1);
  for (auto [Index, Life] : enumerate(Spans)) {
    const TargetRegisterClass *RC =
        MRI.getRegClassOrNull(Register::index2VirtReg(Index));
    if (!RC || !SIRegisterInfo::isVGPRClass(RC))
      continue;
    const int Words = divideCeil(TRI.getRegSizeInBits(*RC), 32);
    Changes[Life.first] += Words;
    Changes[Life.second] -= Words;
  }

  const int Budget =
      ST.getMaxNumVGPRs(MF.getInfo<SIMachineFunctionInfo>()->getOccupancy());
  int Live = 0;
  return any_of(Changes, [&](int Change) { return (Live += Change) > Budget; });
}
