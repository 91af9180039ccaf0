//===- Room.cpp - VGPRs that a loop leaves free ---------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Loops/Room.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavefold;

/// For what an iteration computes, and for other uniform values in VGPRs.
constexpr unsigned SpareVGPRs = 16;

unsigned wavefold::wordsOf(const Value &V, const DataLayout &DL) {
  return V.getType()->isSized()
             ? divideCeil(DL.getTypeSizeInBits(V.getType()), 32)
             : 1;
}

/// The VGPRs of a wave at the best occupancy that \p F can have.
static unsigned getBudget(const Function &F, const GCNSubtarget &ST) {
  const unsigned LDS =
      AMDGPU::getIntegerPairAttribute(F, "amdgpu-lds-size", {0, 0}, true).first;
  return std::min(ST.getMaxNumVGPRs(ST.computeOccupancy(F, LDS)),
                  ST.getMaxNumVGPRs(F));
}

/// Whether only the vector unit can produce \p V, even if it is uniform.
static bool comesInVGPRs(const Value &V) {
  const auto *Part = dyn_cast<ExtractElementInst>(&V);
  const auto *Load = dyn_cast<LoadInst>(Part ? Part->getVectorOperand() : &V);
  return Load && Load->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS;
}

Room::Room(const Function &F, const GCNSubtarget &ST, const UniformityInfo &UI)
    : Budget(getBudget(F, ST)) {
  auto Add = [&](const Value &V, const BasicBlock *Home) {
    if (!V.getType()->isSized() || V.getType()->isIntegerTy(1) ||
        (UI.isUniform(&V) && !comesInVGPRs(V)))
      return;
    const unsigned Size = wordsOf(V, F.getDataLayout());
    SmallSetVector<const BasicBlock *, 16> Live;
    Live.insert(Home);
    for (const Use &U : V.uses()) {
      const auto *Phi = dyn_cast<PHINode>(U.getUser());
      Live.insert(Phi ? Phi->getIncomingBlock(U)
                      : cast<Instruction>(U.getUser())->getParent());
    }
    for (size_t N = 1; N != Live.size(); ++N) {
      LiveWords[Live[N]] += Size;
      Live.insert(pred_begin(Live[N]), pred_end(Live[N]));
    }
    if (isa<PHINode>(V))
      LiveWords[Home] += Size;
  };
  for (const Argument &A : F.args())
    Add(A, &F.getEntryBlock());
  for (const Instruction &I : instructions(F))
    Add(I, I.getParent());
}

bool Room::has(unsigned VGPRs, const BasicBlock &Block) const {
  return liveAt(Block) + VGPRs + SpareVGPRs <= Budget;
}
