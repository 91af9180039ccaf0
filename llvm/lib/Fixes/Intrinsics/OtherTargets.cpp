//===- OtherTargets.cpp - Library code for other GPUs ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The device libraries choose instructions by constants that describe the GPU.
/// They count on the optimiser to delete the other branches.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Intrinsics/Legalization.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace {
struct OtherTargets : ModulePass {
  static inline char ID = 0;

  OtherTargets() : ModulePass(ID) {}

  StringRef getPassName() const override { return "Wavefold Other Targets"; }
  bool runOnModule(Module &M) override;
};
} // namespace

/// Adds the functions that read \p Setting to \p Readers.
static void foldReads(GlobalVariable *Setting, SetVector<Function *> &Readers) {
  if (!Setting || !Setting->isConstant() ||
      !Setting->hasDefinitiveInitializer())
    return;
  for (const WeakVH &U : SmallVector<WeakVH>(Setting->users()))
    if (auto *Load = dyn_cast_or_null<LoadInst>(U);
        Load && Load->isSimple() &&
        Load->getType() == Setting->getValueType()) {
      Readers.insert(Load->getFunction());
      replaceAndRecursivelySimplify(Load, Setting->getInitializer());
    }
}

bool OtherTargets::runOnModule(Module &M) {
  SetVector<Function *> Readers;
  for (StringRef Name : {"__oclc_ISA_version", "__oclc_wavefrontsize64"})
    foldReads(M.getNamedGlobal(Name), Readers);
  if (Readers.empty())
    return false;
  SmallVector<Function *> WereUsed;
  for (Function &F : M)
    if (F.hasLocalLinkage() && !F.use_empty())
      WereUsed.push_back(&F);
  for (Function *F : Readers)
    removeUnreachableBlocks(*F);
  for (bool Again = true; std::exchange(Again, false);)
    for (Function *&F : WereUsed)
      if (F && F->use_empty()) {
        std::exchange(F, nullptr)->eraseFromParent();
        Again = true;
      }
  return true;
}

Pass *wavefold::createOtherTargetsPass() { return new OtherTargets; }
