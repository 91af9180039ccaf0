//===- AlignLDS.cpp - Tells how aligned an access of LDS is ---------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Upstream places each array of LDS at a multiple of 16, but tells only the
/// accesses at constant offsets. The others then stay in pairs of words, which
/// conflict in their banks and have offsets of only 8 bits.
///
//===----------------------------------------------------------------------===//

#include "Opt/Passes.h"
#include "Opt/Switches.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/InitializePasses.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-align-lds"

static Switch AlignLDS("align-lds", "Accesses of LDS found to be more aligned");

/// No instruction gains from more than 16 bytes.
constexpr unsigned MaxZeros = 4;

namespace {
class WavefoldAlignLDS : public FunctionPass {
public:
  static char ID;

  WavefoldAlignLDS() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<ScalarEvolutionWrapperPass>();
    AU.setPreservesAll();
  }
  bool runOnFunction(Function &F) override;
};
} // namespace

bool WavefoldAlignLDS::runOnFunction(Function &F) {
  if (skipFunction(F) || !AlignLDS.isOn())
    return false;
  ScalarEvolution &SE = getAnalysis<ScalarEvolutionWrapperPass>().getSE();
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    Value *Pointer = getLoadStorePointerOperand(&I);
    if (!Pointer ||
        Pointer->getType()->getPointerAddressSpace() != AMDGPUAS::LOCAL_ADDRESS)
      continue;
    const Align Old = getLoadStoreAlignment(&I);
    if (Log2(Old) >= MaxZeros)
      continue;
    const Align New(
        1u << std::min(SE.getMinTrailingZeros(SE.getSCEV(Pointer)), MaxZeros));
    if (New <= Old || !AlignLDS.fire(I, DEBUG_TYPE))
      continue;
    if (auto *Load = dyn_cast<LoadInst>(&I))
      Load->setAlignment(New);
    else
      cast<StoreInst>(I).setAlignment(New);
    Changed = true;
  }
  return Changed;
}

char WavefoldAlignLDS::ID = 0;

INITIALIZE_PASS_BEGIN(WavefoldAlignLDS, DEBUG_TYPE, "Wavefold Align LDS", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(ScalarEvolutionWrapperPass)
INITIALIZE_PASS_END(WavefoldAlignLDS, DEBUG_TYPE, "Wavefold Align LDS", false,
                    false)

FunctionPass *llvm::createWavefoldAlignLDSPass() {
  return new WavefoldAlignLDS();
}
