//===- Synchronization.h - What orders memory -------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Code that synchronizes makes the accesses of other work-items visible, so
/// it counts as an access to memory that it does not name.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_GENERIC_SYNCHRONIZATION_H
#define LLVM_LIB_GENERIC_SYNCHRONIZATION_H

#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

namespace llvm::wavefold {

/// Whether \p I is a fence, or an atomic that acquires or releases.
inline bool ordersMemory(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return isStrongerThanMonotonic(Load->getOrdering());
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return isStrongerThanMonotonic(Store->getOrdering());
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return isStrongerThanMonotonic(Update->getOrdering());
  if (const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
    return isStrongerThanMonotonic(Swap->getMergedOrdering());
  return isa<FenceInst>(I);
}

/// Whether \p Call is of a GPU function that may hold a fence.
inline bool mayHoldFence(const CallBase &Call) {
  return !isa<IntrinsicInst>(Call) && !Call.isInlineAsm() &&
         !Call.hasFnAttr(Attribute::NoSync) &&
         StringRef(Call.getModule()->getTargetTriple()).starts_with("amdgcn");
}

/// Whether other work-items may access \p Object during \p Call, although it is
/// a `restrict` argument. They have the same argument.
inline bool sharedDuring(const Value *Object, const CallBase &Call) {
  const auto *Arg = dyn_cast<Argument>(Object);
  return Arg && Arg->hasNoAliasAttr() &&
         Arg->getType()->getPointerAddressSpace() !=
             Call.getModule()->getDataLayout().getAllocaAddrSpace() &&
         mayHoldFence(Call);
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_GENERIC_SYNCHRONIZATION_H
