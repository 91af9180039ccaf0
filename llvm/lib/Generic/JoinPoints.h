//===- JoinPoints.h - Where diverged paths meet -----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The search of the uniformity analysis for the blocks that two disjoint paths
/// from a divergent branch reach. It stands in for computeJoinPoints, which
/// gives up once it has pushed one label twice in a row.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_GENERIC_JOINPOINTS_H
#define LLVM_LIB_GENERIC_JOINPOINTS_H

#include "llvm/ADT/GenericUniformityImpl.h"

namespace llvm::wavefold {

/// Whether \p Cycle, or a cycle around it, has more than one entry.
template <typename CycleT> bool isInIrreducible(const CycleT *Cycle) {
  while (Cycle && Cycle->isReducible())
    Cycle = Cycle->getParentCycle();
  return Cycle != nullptr;
}

/// Hands the label of \p Block on to the blocks that follow it.
template <typename ContextT>
void pushLabel(DivergencePropagator<ContextT> &P,
               const typename ContextT::BlockT *Block) {
  const auto &Label = *P.BlockLabels[Block];
  const auto *Cycle = P.CI.getCycle(Block);
  if (!P.CyclePOT.isReducibleCycleHeader(Block) ||
      !Cycle->contains(&P.DivTermBlock)) {
    for (const auto *Next : successors(Block))
      P.visitEdge(*Next, Label);
    return;
  }
  // Lanes that reach the header of the branch's loop leave in a later round.
  SmallVector<typename ContextT::BlockT *, 4> Exits;
  Cycle->getExitBlocks(Exits);
  for (const auto *Exit : Exits)
    // They may take another edge to the exit than those that leave now.
    if (P.visitCycleExitEdge(*Exit, Label) &&
        range_size(predecessors(Exit)) > 1)
      P.DivDesc->JoinDivBlocks.insert(Exit);
}

/// The joins and divergent loop exits of the branch that \p P was made for.
template <typename ContextT>
auto findJoinPoints(DivergencePropagator<ContextT> &P) {
  auto &DivergentExits = P.DivDesc->CycleDivBlocks;
  const auto *Innermost = P.CI.getCycle(&P.DivTermBlock);
  for (const auto *Next : successors(&P.DivTermBlock)) {
    if (Innermost && !Innermost->contains(Next))
      DivergentExits.insert(Next);
    P.visitEdge(*Next, *Next);
  }

  while (!P.FreshLabels.empty()) {
    int Index = P.FreshLabels.find_last();
    P.FreshLabels.reset(Index);
    const auto *Block = P.CyclePOT[Index];
    // All paths have met. Only an irreducible cycle leads back to an old label.
    if (P.FreshLabels.empty() && !isInIrreducible(P.CI.getCycle(Block)))
      break;
    // The branch's own block may be the header that leads to the exits.
    if (Block != &P.DivTermBlock || P.CyclePOT.isReducibleCycleHeader(Block))
      pushLabel(P, Block);
  }

  for (const auto *Cycle = Innermost; Cycle; Cycle = Cycle->getParentCycle()) {
    if (Cycle->isReducible())
      continue;
    SmallVector<typename ContextT::BlockT *, 4> Exits;
    Cycle->getExitBlocks(Exits);
    for (const auto *Exit : Exits)
      if (P.BlockLabels.lookup(Exit) !=
          P.BlockLabels.lookup(Cycle->getHeader()))
        DivergentExits.insert(Exit);
  }
  return std::move(P.DivDesc);
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_GENERIC_JOINPOINTS_H
