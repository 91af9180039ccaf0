//===- Acquire.cpp - Writes that an acquire brings in ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fixes/Waits/Acquire.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace {
/// Whose writes an instruction acquires.
enum class Reach { Wave, Workgroup, Beyond };
} // namespace

static AtomicOrdering getOrdering(const Instruction &I) {
  if (const auto *Fence = dyn_cast<FenceInst>(&I))
    return Fence->getOrdering();
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return Load->getOrdering();
  if (const auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return RMW->getOrdering();
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
    return Exchange->getMergedOrdering();
  return AtomicOrdering::NotAtomic;
}

static Reach getReach(const Instruction &I) {
  if (!isAcquireOrStronger(getOrdering(I)))
    return Reach::Wave;
  SmallVector<StringRef, 16> Names;
  I.getContext().getSyncScopeNames(Names);
  StringRef Scope = Names[*getAtomicSyncScopeID(&I)];
  if (Scope.starts_with("singlethread") || Scope.starts_with("wavefront"))
    return Reach::Wave;
  bool IsInLDS = !isa<FenceInst>(I) &&
                 I.getOperand(0)->getType()->getPointerAddressSpace() ==
                     AMDGPUAS::LOCAL_ADDRESS;
  return IsInLDS || Scope.starts_with("workgroup") ? Reach::Workgroup
                                                   : Reach::Beyond;
}

static bool isBarrier(const Instruction *I) {
  const auto *Call = dyn_cast_or_null<IntrinsicInst>(I);
  return Call && is_contained({Intrinsic::amdgcn_s_barrier,
                               Intrinsic::amdgcn_s_barrier_signal,
                               Intrinsic::amdgcn_s_barrier_wait},
                              Call->getIntrinsicID());
}

/// One half of a barrier does not keep the other waves from running ahead.
static bool endsWholeBarrier(const Instruction *I) {
  using namespace PatternMatch;
  if (!I)
    return false;
  if (!match(I, m_Intrinsic<Intrinsic::amdgcn_s_barrier_wait>(m_AllOnes())))
    return match(I, m_Intrinsic<Intrinsic::amdgcn_s_barrier>());
  const Instruction *Before = I->getPrevNonDebugInstruction();
  return Before &&
         match(Before,
               m_Intrinsic<Intrinsic::amdgcn_s_barrier_signal>(m_AllOnes()));
}

static bool hasBarrierBeforeNextLoad(const Instruction &I) {
  const Instruction *Next = I.getNextNode();
  while (Next && !isa<LoadInst>(Next) && !endsWholeBarrier(Next))
    Next = Next->getNextNode();
  return endsWholeBarrier(Next);
}

static bool mayWrite(const Instruction &I, const Value *Ptr, AAResults &AA) {
  if (!I.mayWriteToMemory() || isa<FenceInst, LoadInst>(I) || isBarrier(&I))
    return false;
  MemoryLocation Place = MemoryLocation::getBeforeOrAfter(Ptr);
  // Alias analysis takes whatever orders memory to write all of it.
  if (std::optional<MemoryLocation> Written = MemoryLocation::getOrNone(&I))
    return !AA.isNoAlias(*Written, Place);
  return isModSet(AA.getModRefInfo(&I, Place));
}

bool wavefold::mayAcquireWriteTo(const Instruction &I, const Value *Ptr,
                                 AAResults &AA) {
  Reach From = getReach(I);
  if (From != Reach::Workgroup)
    return From == Reach::Beyond;
  // Every wave passes the barrier, so what they did before it leads here.
  if ((isa<FenceInst>(I) && endsWholeBarrier(I.getPrevNonDebugInstruction())) ||
      hasBarrierBeforeNextLoad(I))
    return false;
  // The other waves run this kernel too, and may be anywhere in it.
  return any_of(instructions(I.getFunction()), [&](const Instruction &Other) {
    return mayWrite(Other, Ptr, AA) || getReach(Other) == Reach::Beyond;
  });
}
