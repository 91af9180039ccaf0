//===- Pipeline.cpp - The passes of the fork, in order --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every pass that the fork adds, and why it runs where it does. The fixes run
/// always. The optimisations run from -O1, unless -wavefold=false is given.
///
//===----------------------------------------------------------------------===//

#include "Opt/Pipeline.h"
#include "Fixes/Floats/Expansions.h"
#include "Fixes/Hazards/ScalarWaits.h"
#include "Fixes/Images/ImageSupport.h"
#include "Fixes/Intrinsics/Legalization.h"
#include "Generic/Options.h"
#include "Opt/Passes.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

SmallVector<Pass *, 2> wavefold::createPasses(Hook Place,
                                              const TargetMachine &TM) {
  bool Optimize =
      TM.getOptLevel() > CodeGenOptLevel::None && optimizationsEnabled();
  SmallVector<Pass *, 2> Passes;
  switch (Place) {
  case Hook::First:
    // Functions can still be deleted, as there is no call graph yet.
    Passes.push_back(createOtherTargetsPass());
    // Upstream then expands the divisions of words, and hoists their inverses.
    if (Optimize)
      Passes.push_back(createWavefoldDivisionsPass());
    break;
  case Hook::BeforeVectorizer:
    // Nothing rewrites addresses any more, and neighbours are merged next.
    if (Optimize)
      Passes.assign(
          {createWavefoldFastLoopsPass(), createWavefoldAlignLDSPass()});
    break;
  case Hook::BeforeSelection:
    // In IR, one check and one expansion serve both instruction selectors.
    Passes.push_back(createWavefoldImageSupportPass(TM));
    Passes.push_back(createLegalizationPass(TM));
    Passes.push_back(createFloatExpansionPass(TM));
    // Loads are merged, and no pass is left that would put the IR back into
    // its usual form.
    if (Optimize)
      Passes.append({createWavefoldPrefetchPass(), createWavefoldIdiomsPass()});
    break;
  case Hook::AfterFolding:
    // Constants are folded and use counts exact, and nothing is shrunk yet.
    if (Optimize)
      Passes.assign(
          {createWavefoldSSARulesPass(), createWavefoldNeedlessTuplesPass()});
    break;
  case Hook::BeforeRewriting:
    // Every value has a register, and can still be given another.
    if (Optimize)
      Passes.push_back(createWavefoldRepackPass());
    break;
  case Hook::AfterAllocation:
    // Spills and copies are in place, and no blocks are merged yet.
    if (Pass *Checker = createWavefoldVerifyExecPassIfAsked())
      Passes.push_back(Checker);
    break;
  case Hook::AfterPlacement:
    // No rewrite can cause a spill now, or get a shortened block duplicated.
    if (Optimize)
      Passes.push_back(createWavefoldPeepholePass());
    break;
  case Hook::AfterPairing:
    // Upstream pairs neighbours. This pairs what it has left.
    if (Optimize)
      Passes.push_back(createWavefoldDualIssuePass());
    break;
  case Hook::BeforeWaits:
    // Bundles of loads are undone, and waits will be made for the merged loads.
    if (Optimize)
      Passes.push_back(createWavefoldKernelArgumentsPass());
    break;
  case Hook::BeforeHazards:
    // Waits and branches are final. Upstream still covers any new hazard.
    if (Optimize)
      Passes.push_back(createWavefoldLatePass());
    break;
  case Hook::AfterHazards:
    // These waits depend on the final order of all reads and writes of SGPRs.
    Passes.push_back(createWavefoldSGPRWaitsPass());
    break;
  }
  return Passes;
}

void wavefold::registerPasses(PassRegistry &Registry) {
  initializeWavefoldDivisionsPass(Registry);
  initializeWavefoldFastLoopsPass(Registry);
  initializeWavefoldAlignLDSPass(Registry);
  initializeWavefoldPrefetchPass(Registry);
  initializeWavefoldIdiomsPass(Registry);
  initializeWavefoldSSARulesPass(Registry);
  initializeWavefoldNeedlessTuplesPass(Registry);
  initializeWavefoldRepackPass(Registry);
  registerWavefoldVerifyExec(Registry);
  initializeWavefoldPeepholePass(Registry);
  initializeWavefoldPostRARulesPass(Registry);
  initializeWavefoldDualIssuePass(Registry);
  initializeWavefoldKernelArgumentsPass(Registry);
  initializeWavefoldLatePass(Registry);
  initializeWavefoldSGPRWaitsPass(Registry);
}
