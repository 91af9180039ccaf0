//===- NeedlessTuples.cpp - Tuples that are read only in parts ------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A sum of 64 bits is selected whole, and split afterwards. Its operands then
/// stay tuples, of which each half is read alone. The allocator would still put
/// the halves side by side, with a move for each that lies elsewhere.
///
//===----------------------------------------------------------------------===//

#include "GCNSubtarget.h"
#include "Generic/DebugValues.h"
#include "MIR/Pressure.h"
#include "Opt/Passes.h"
#include "Opt/Switches.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/InitializePasses.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-needless-tuples"

static Switch NeedlessTuple("needless-tuple",
                            "Tuples whose parts are read where they came from");

namespace {
class WavefoldNeedlessTuples : public MachineFunctionPass {
public:
  static char ID;

  WavefoldNeedlessTuples() : MachineFunctionPass(ID) {}

  bool runOnMachineFunction(MachineFunction &MF) override;

  MachineFunctionProperties getRequiredProperties() const override {
    return MachineFunctionProperties().set(
        MachineFunctionProperties::Property::IsSSA);
  }
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
};
} // namespace

static bool isVGPR(const MachineOperand &MO, const MachineRegisterInfo &MRI) {
  return MO.getReg().isVirtual() && !MO.isUndef() &&
         SIRegisterInfo::isVGPRClass(MRI.getRegClass(MO.getReg()));
}

/// The operand of \p Tuple that \p Use could read instead, or null.
static const MachineOperand *sourceOf(const MachineOperand &Use,
                                      const MachineInstr &Tuple,
                                      const MachineRegisterInfo &MRI) {
  const MachineInstr &User = *Use.getParent();
  if (!Use.getSubReg() || Use.isImplicit() || User.isPHI() ||
      User.isInlineAsm() ||
      MRI.getTargetRegisterInfo()->getSubRegIdxSize(Use.getSubReg()) != 32)
    return nullptr;
  for (unsigned N = 1; N < Tuple.getNumOperands(); N += 2)
    if (Tuple.getOperand(N + 1).getImm() == Use.getSubReg() &&
        isVGPR(Tuple.getOperand(N), MRI))
      return &Tuple.getOperand(N);
  return nullptr;
}

static bool dissolve(MachineInstr &Tuple, MachineRegisterInfo &MRI) {
  const Register Reg = Tuple.getOperand(0).getReg();
  auto HasSource = [&](const MachineOperand &Use) {
    return sourceOf(Use, Tuple, MRI);
  };
  if (!isVGPR(Tuple.getOperand(0), MRI) || MRI.use_nodbg_empty(Reg) ||
      !all_of(MRI.use_nodbg_operands(Reg), HasSource) ||
      !NeedlessTuple.fire(Tuple, DEBUG_TYPE))
    return false;
  for (MachineOperand &Use : make_early_inc_range(MRI.use_operands(Reg)))
    if (const MachineOperand *Source = sourceOf(Use, Tuple, MRI)) {
      Use.setReg(Source->getReg());
      Use.setSubReg(Source->getSubReg());
    }
  salvageDebugValues(Tuple);
  return true;
}

bool WavefoldNeedlessTuples::runOnMachineFunction(MachineFunction &MF) {
  // Single words leave gaps between the tuples that remain.
  if (skipFunction(MF.getFunction()) || isShortOfVGPRs(MF))
    return false;
  MachineRegisterInfo &MRI = MF.getRegInfo();
  DenseSet<Register> Sources;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(reverse(MBB)))
      if (MI.isRegSequence() && dissolve(MI, MRI)) {
        for (const MachineOperand &Source : MI.all_uses())
          Sources.insert(Source.getReg());
        MI.eraseFromParent();
      }
  for (const Register Reg : Sources)
    MRI.clearKillFlags(Reg);
  return !Sources.empty();
}

char WavefoldNeedlessTuples::ID = 0;

INITIALIZE_PASS(WavefoldNeedlessTuples, DEBUG_TYPE, "Wavefold Needless Tuples",
                false, false)

FunctionPass *llvm::createWavefoldNeedlessTuplesPass() {
  return new WavefoldNeedlessTuples();
}
