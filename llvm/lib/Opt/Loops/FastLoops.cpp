//===- FastLoops.cpp - Fast copies of short loops -------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A short loop over global memory spends its time on computing addresses, and
/// on waiting for each iteration's loads. This pass puts an unrolled copy ahead
/// of it, whose addresses are a scalar base that moves and offsets that do not.
///
//===----------------------------------------------------------------------===//

#include "GCNSubtarget.h"
#include "Opt/LazyAnalyses.h"
#include "Opt/Loops/Plan.h"
#include "Opt/Loops/Room.h"
#include "Opt/Loops/ScalarBases.h"
#include "Opt/Passes.h"
#include "Opt/Switches.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/InitializePasses.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-fast-loops"

static Switch FastLoop("fast-loop", "Loops that have a fast copy");

/// In one function. Scalar evolution takes time by the square of their number.
constexpr unsigned MaxLoops = 64;

namespace {
class WavefoldFastLoops : public FunctionPass {
public:
  static char ID;

  WavefoldFastLoops() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }
  bool runOnFunction(Function &F) override;
};
} // namespace

bool WavefoldFastLoops::runOnFunction(Function &F) {
  const auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  const auto &ST = TM.getSubtarget<GCNSubtarget>(F);
  if (skipFunction(F) || F.hasOptSize() || !ST.hasFlatGlobalInsts() ||
      AMDGPU::isGraphics(F.getCallingConv()))
    return false;
  // A later loop comes first, as building one replaces the uses of its values.
  SmallVector<BlockLoop> Loops;
  for (BasicBlock *Block : post_order(&F))
    if (const auto L = BlockLoop::of(*Block);
        L && any_of(*Block, isGlobalAccess))
      Loops.push_back(*L);
  if (Loops.empty())
    return false;

  LazyAnalyses Analyses(TM);
  bool Changed = false;
  for (const BlockLoop &L : Loops)
    Changed |= useScalarBases(L, Analyses.getResult<UniformityInfoAnalysis>(F));
  if (Changed) {
    Analyses.clear();
    for (const BlockLoop &L : Loops) {
      SimplifyInstructionsInBlock(L.Body);
      DeleteDeadPHIs(L.Body);
    }
  }

  erase_if(Loops, [](const BlockLoop &L) { return !Plan::mayExist(L); });
  // The copy's ballots have no token, which a function with tokens requires.
  if (Loops.empty() || !FastLoop.isOn() ||
      any_of(instructions(F), IsaPred<ConvergenceControlInst>))
    return Changed;
  const LoopInfo &LI = Analyses.getResult<LoopAnalysis>(F);
  if (LI.getLoopsInPreorder().size() > MaxLoops)
    return Changed;
  const UniformityInfo &UI = Analyses.getResult<UniformityInfoAnalysis>(F);
  const Room Free(F, ST, UI);

  SmallVector<std::pair<BasicBlock *, unsigned>> Chosen;
  for (const BlockLoop &L : Loops)
    if (Plan::of(L, UI, UINT_MAX)) {
      const Loop *Known = LI.getLoopFor(L.Body);
      const unsigned Trips = Analyses.getResult<ScalarEvolutionAnalysis>(F)
                                 .getSmallConstantMaxTripCount(Known);
      Chosen.emplace_back(L.Body, Trips ? Trips : UINT_MAX);
    }
  PreservedAnalyses AllButEvolution = PreservedAnalyses::all();
  AllButEvolution.abandon<ScalarEvolutionAnalysis>();
  Analyses.invalidate(F, AllButEvolution);

  for (auto [Body, Trips] : Chosen) {
    // Building another loop may have changed this one's neighbours.
    const std::optional<Plan> P = Plan::of(*BlockLoop::of(*Body), UI, Trips);
    if (P && Free.has(P->MoreVGPRs, *Body) &&
        FastLoop.fire(*Body->getTerminator(), DEBUG_TYPE)) {
      buildFastLoop(*P, ST.getWavefrontSize());
      Changed = true;
    }
  }
  return Changed;
}

char WavefoldFastLoops::ID = 0;

INITIALIZE_PASS_BEGIN(WavefoldFastLoops, DEBUG_TYPE, "Wavefold Fast Loops",
                      false, false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(WavefoldFastLoops, DEBUG_TYPE, "Wavefold Fast Loops", false,
                    false)

FunctionPass *llvm::createWavefoldFastLoopsPass() {
  return new WavefoldFastLoops();
}
