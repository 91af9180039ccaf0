//===- Search.cpp - Looking back for the cause of a hazard ----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements Search.h.
///
//===----------------------------------------------------------------------===//

#include "Search.h"
#include "Dots.h"
#include "GCNSubtarget.h"
#include <queue>

using namespace llvm;
using namespace llvm::wavefold;

constexpr int Never = std::numeric_limits<int>::max();
/// No result of a matrix instruction takes more wait states.
constexpr int LongestMatrixHazard = 19;

/// How many of the terminators of \p From do not run on the way to \p To.
static int countSkipped(const MachineBasicBlock &From,
                        const MachineBasicBlock &To) {
  const auto Taken = find_if(From.terminators(), [&](const MachineInstr &MI) {
    return any_of(MI.operands(), [&](const MachineOperand &MO) {
      return MO.isMBB() && MO.getMBB() == &To;
    });
  });
  return Taken == From.end()
             ? 0
             : static_cast<int>(std::distance(std::next(Taken), From.end()));
}

int wavefold::shortestDistance(
    const MachineInstr &MI, function_ref<bool(const MachineInstr &)> IsCause,
    function_ref<bool(const MachineInstr &, int)> HasExpired,
    function_ref<unsigned(const MachineInstr &)> WaitStatesOf) {
  // The distance to an exit of a block, the block's number, and how far the
  // exit is from its end. Nearest come first, so the one visit of each exit is
  // by its shortest path.
  using Place = std::tuple<int, int, int>;
  std::priority_queue<Place, SmallVector<Place, 8>, std::greater<>> Queue;
  int Shortest = Never;
  auto Walk = [&](const MachineBasicBlock &Block,
                  MachineBasicBlock::const_reverse_instr_iterator Start,
                  int Distance) {
    for (const MachineInstr &Step : make_range(Start, Block.instr_rend())) {
      if (Step.isBundle())
        continue;
      if (IsCause(Step)) {
        Shortest = std::min(Shortest, Distance);
        return;
      }
      // It may be empty.
      if (Step.isInlineAsm())
        continue;
      Distance += static_cast<int>(WaitStatesOf(Step));
      if (HasExpired(Step, Distance))
        return;
    }
    for (const MachineBasicBlock *Before : Block.predecessors())
      Queue.emplace(Distance, Before->getNumber(),
                    countSkipped(*Before, Block));
  };

  Walk(*MI.getParent(), std::next(MI.getReverseIterator()), 0);
  SmallDenseSet<std::pair<int, int>, 8> Visited;
  while (!Queue.empty()) {
    auto [Distance, Number, Skipped] = Queue.top();
    Queue.pop();
    const MachineBasicBlock &Block = *MI.getMF()->getBlockNumbered(Number);
    if (Visited.insert({Number, Skipped}).second)
      Walk(Block, std::next(Block.instr_rbegin(), Skipped), Distance);
  }
  return Shortest;
}

int wavefold::distanceWithin(const MachineInstr &MI,
                             function_ref<bool(const MachineInstr &)> IsCause,
                             int Limit) {
  auto HasExpired = [&](const MachineInstr &, int Distance) {
    return Distance >= Limit;
  };
  return std::min(Limit, shortestDistance(MI, IsCause, HasExpired));
}

SmallVector<MachineInstr *>
wavefold::clauseBefore(MachineInstr &MI,
                       function_ref<bool(MachineInstr *)> InClause) {
  SmallVector<MachineInstr *> Clause;
  MachineBasicBlock *MBB = MI.getParent();
  auto From = std::next(MI.getReverseIterator());
  while (true) {
    for (MachineInstr &Before : make_range(From, MBB->instr_rend())) {
      if (Before.isBundle() || Before.isMetaInstruction() ||
          (Before.isInlineAsm() && !*Before.getOperand(0).getSymbolName()))
        continue;
      if (!InClause(&Before))
        return Clause;
      Clause.push_back(&Before);
      // A store joins no clause that has a result, so what lies before the
      // neighbour makes no difference to it.
      if (MI.mayStore())
        return Clause;
    }
    MBB = MBB->getPrevNode();
    if (!MBB)
      return Clause;
    From = MBB->instr_rbegin();
  }
}

SmallVector<const MachineInstr *, 4>
wavefold::findRecent(const MachineInstr &MI,
                     function_ref<bool(const MachineInstr &)> IsWanted) {
  SmallVector<const MachineInstr *, 4> Found;
  distanceWithin(
      MI,
      [&](const MachineInstr &Before) {
        if (IsWanted(Before) && !is_contained(Found, &Before))
          Found.push_back(&Before);
        return false;
      },
      LongestMatrixHazard);
  return Found;
}

SmallVector<const MachineInstr *, 4>
wavefold::matrixCauses(const MachineInstr &MI) {
  const TargetRegisterInfo *TRI = MI.getMF()->getSubtarget().getRegisterInfo();
  return findRecent(MI, [&](const MachineInstr &Before) {
    if (!SIInstrInfo::isMFMA(Before) && !isDot(Before))
      return false;
    return any_of(Before.explicit_operands(), [&](const MachineOperand &MO) {
      return MO.isReg() && (MI.modifiesRegister(MO.getReg(), TRI) ||
                            (MO.isDef() && MI.readsRegister(MO.getReg(), TRI)));
    });
  });
}
