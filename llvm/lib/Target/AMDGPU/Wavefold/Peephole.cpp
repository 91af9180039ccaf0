//===- Peephole.cpp - Peepholes after register allocation -----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies Rewrites.h to every instruction. The pass runs before VOPD pairs,
/// waits and hazard no-ops are formed, and after block placement: ahead of it,
/// blocks that got shorter would be duplicated, and functions would grow.
///
//===----------------------------------------------------------------------===//

#include "Engine/Engine.h"
#include "GCNSubtarget.h"
#include "Options.h"
#include "Passes.h"
#include "RegisterFacts.h"
#include "Rewrites.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-peephole"

namespace {
struct Rewrite {
  const char *Name;
  bool (*Apply)(MachineInstr &, const RewriteContext &);
};

class WavefoldPeephole : public MachineFunctionPass {
public:
  static char ID;

  /// In a pipeline, the pass leaves alone the MIR that it cannot analyse. Asked
  /// for by name, it reports that.
  explicit WavefoldPeephole(bool InPipeline = false)
      : MachineFunctionPass(ID), InPipeline(InPipeline) {}

  bool runOnMachineFunction(MachineFunction &MF) override;

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  bool InPipeline;
};
} // namespace

static constexpr Rewrite Rewrites[] = {
    {"covered-exec-restore", dropCoveredExecRestore},
    {"merged-exec-restore", mergeRestoreWithSave},
    {"redundant-mask-and", dropRedundantMaskAnd},
    {"repeated-constant", dropRepeatedConstant},
};

char WavefoldPeephole::ID = 0;

INITIALIZE_PASS(WavefoldPeephole, DEBUG_TYPE, "Wavefold Peephole", false, false)

FunctionPass *llvm::createWavefoldPeepholePass() {
  return new WavefoldPeephole(/*InPipeline=*/true);
}

bool WavefoldPeephole::runOnMachineFunction(MachineFunction &MF) {
  if (!optimizationsEnabled() || skipFunction(MF.getFunction()))
    return false;
  if (!MF.getProperties().hasProperty(
          MachineFunctionProperties::Property::NoVRegs) ||
      !MF.getRegInfo().tracksLiveness()) {
    if (!InPipeline)
      MF.getFunction().getContext().emitError(
          DEBUG_TYPE
          " needs allocated registers and tracksRegLiveness, which '" +
          MF.getName() + "' lacks");
    return false;
  }

  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  MachineOptimizationRemarkEmitter Remarks(MF, nullptr);
  std::vector<std::optional<RegisterFacts>> AtTop = RegisterFacts::compute(MF);
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    std::optional<RegisterFacts> &Facts = AtTop[MBB.getNumber()];
    if (!Facts)
      continue;
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      const Rewrite *Applied = find_if(Rewrites, [&](const Rewrite &R) {
        return R.Apply(MI, {TII, *Facts});
      });
      // A rewrite keeps every value that is read later, so the facts of the
      // original code stay true of those.
      Facts->step(MI);
      if (Applied == std::end(Rewrites))
        continue;
      Remarks.emit([&] {
        return MachineOptimizationRemark(DEBUG_TYPE, Applied->Name,
                                         MI.getDebugLoc(), &MBB)
               << Applied->Name << " in " << MF.getName();
      });
      MI.eraseFromParent();
      Changed = true;
    }
  }
  return rules::applyPostRARules(MF, DEBUG_TYPE) || Changed;
}
