//===- Idioms.cpp - IR in the form that selects best ----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites that need what only the IR tells: known bits, the elements of a
/// vector that are read, or a whole operation that selection takes apart.
///
//===----------------------------------------------------------------------===//

#include "Opt/Idioms/Idioms.h"
#include "GCNSubtarget.h"
#include "Opt/LazyAnalyses.h"
#include "Opt/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/InitializePasses.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::wavefold;

namespace {
class WavefoldIdioms : public FunctionPass {
public:
  static char ID;

  WavefoldIdioms() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesCFG();
  }
  bool runOnFunction(Function &F) override;
};
} // namespace

bool WavefoldIdioms::runOnFunction(Function &F) {
  if (skipFunction(F))
    return false;
  const auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  SmallVector<Instruction *> Integers;
  Products Cheaper;
  for (Instruction &I : instructions(F)) {
    Cheaper.note(I);
    if (isWideFunnel(I) || isHiddenDistance(I))
      Integers.push_back(&I);
  }
  bool Changed = false;
  if (!Integers.empty() || !Cheaper.empty()) {
    // The scalar unit has none of these instructions.
    LazyAnalyses Analyses(TM);
    const UniformityInfo &UI = Analyses.getResult<UniformityInfoAnalysis>(F);
    erase_if(Integers, [&](const Instruction *I) { return UI.isUniform(I); });
    Changed = Cheaper.rewrite(UI);
    Changed |= exposeDistances(Integers);
    for (Instruction *I : Integers)
      Changed |= isWideFunnel(*I) && splitFunnel(*I);
    SmallVector<WeakTrackingVH> Old(Integers.begin(), Integers.end());
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Old);
  }
  if (TM.getSubtarget<GCNSubtarget>(F).hasPackedFP32Ops())
    Changed |= splitHalfPairs(F);
  return Changed;
}

char WavefoldIdioms::ID = 0;

INITIALIZE_PASS_BEGIN(WavefoldIdioms, IdiomsPassName, "Wavefold Idioms", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(WavefoldIdioms, IdiomsPassName, "Wavefold Idioms", false,
                    false)

FunctionPass *llvm::createWavefoldIdiomsPass() { return new WavefoldIdioms(); }
