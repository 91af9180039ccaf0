//===- SignedZeros.cpp - Selection that keeps -0 --------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements SignedZeros.h.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Floats/SignedZeros.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

void wavefold::keepSignOfProduct(MachineInstr &MI) {
  using namespace AMDGPU;
  if (!is_contained(
          {V_FMA_MIXLO_F16, V_FMA_MIXHI_F16, V_MAD_MIXLO_F16, V_MAD_MIXHI_F16},
          MI.getOpcode()))
    return;
  // An addend that the program has, even a constant, is still in a register.
  const SIInstrInfo &TII =
      *MI.getMF()->getSubtarget<GCNSubtarget>().getInstrInfo();
  if (TII.getNamedOperand(MI, OpName::src2)->isImm())
    TII.getNamedOperand(MI, OpName::src2_modifiers)->setImm(SISrcMods::NEG);
}

bool wavefold::actsAsNegation(const SDNode &Sub, const SelectionDAG &DAG) {
  return cast<ConstantFPSDNode>(Sub.getOperand(0))->isNegative() ||
         Sub.getFlags().hasNoSignedZeros() ||
         DAG.getTarget().Options.NoSignedZerosFPMath ||
         all_of(Sub.uses(), [](const SDNode *User) {
           return is_contained({ISD::SETCC, ISD::FP_TO_SINT, ISD::FP_TO_UINT},
                               User->getOpcode());
         });
}

SDNode *wavefold::selectNegativeZeroHalf(SDNode *Pair, SelectionDAG &DAG) {
  auto Select = [&, DL = SDLoc(Pair)](SDValue Half) {
    const auto *Number = dyn_cast<ConstantFPSDNode>(Half);
    if (!Number || !Number->getValueAPF().isNegZero())
      return Half;
    return SDValue(
        DAG.getMachineNode(AMDGPU::S_MOV_B32, DL, Half.getValueType(),
                           DAG.getTargetConstant(0x8000, DL, MVT::i32)),
        0);
  };
  const SDValue Low = Select(Pair->getOperand(0));
  return DAG.UpdateNodeOperands(Pair, Low, Select(Pair->getOperand(1)));
}

/// Whether \p X may be a denormal that is the minimum or maximum of it and
/// \p Rival. The result of arithmetic may be taken as flushed.
static bool mayWinAsDenormal(Value *X, Value *Rival, bool IsMin, bool IsFast,
                             const DataLayout &DL) {
  using namespace PatternMatch;
  const APFloat *Bound = nullptr;
  if (match(X, m_APFloat(Bound)))
    return Bound->isDenormal();
  if (IsFast || isa<BinaryOperator>(X) ||
      (match(Rival, m_APFloat(Bound)) && Bound->isNormal() &&
       Bound->isNegative() == IsMin))
    return false;
  return !computeKnownFPClass(X, DL, fcSubnormal).isKnownNeverSubnormal();
}

/// Whether \p Select is taken for a minimum or maximum that gives another zero,
/// flushes a denormal, or returns a NaN.
static bool ordersZeros(SelectInst &Select) {
  auto *Compare = dyn_cast<FCmpInst>(Select.getCondition());
  if (!Compare || !isa<FPMathOperator>(Select))
    return false;
  Value *LHS, *RHS;
  const SelectPatternResult Pattern = matchSelectPattern(&Select, LHS, RHS);
  if ((Pattern.Flavor != SPF_FMINNUM && Pattern.Flavor != SPF_FMAXNUM) ||
      Pattern.NaNBehavior == SPNB_RETURNS_NAN)
    return false;
  // A bfloat is extended by a shift, which leaves a NaN signalling.
  if (Select.getType()->getScalarType()->isBFloatTy() &&
      Pattern.NaNBehavior != SPNB_RETURNS_ANY)
    return true;
  // Fast math takes a flushed result, but not a flushed bound.
  const bool IsFast =
      Select.getFastMathFlags().any() || Compare->getFastMathFlags().any();
  if (Select.getFunction()->getDenormalMode(
          Select.getType()->getScalarType()->getFltSemantics()) !=
      DenormalMode::getIEEE())
    for (const auto &[Operand, Rival] :
         {std::pair(LHS, RHS), std::pair(RHS, LHS)})
      if (mayWinAsDenormal(Operand, Rival, Pattern.Flavor == SPF_FMINNUM,
                           IsFast, Select.getDataLayout()))
        return true;
  if (Select.hasNoSignedZeros())
    return false;
  const Value *Chosen = Select.getFalseValue(), *Other = Select.getTrueValue();
  if (FCmpInst::getOrderedPredicate(Compare->getPredicate()) &
      FCmpInst::FCMP_OEQ)
    std::swap(Chosen, Other);
  auto MayBe = [&](const Value *V, FPClassTest Zero) {
    return !computeKnownFPClass(V, Select.getDataLayout(), Zero)
                .isKnownNever(Zero);
  };
  const bool IsMin = Pattern.Flavor == SPF_FMINNUM;
  return MayBe(Chosen, IsMin ? fcPosZero : fcNegZero) &&
         MayBe(Other, IsMin ? fcNegZero : fcPosZero);
}

bool wavefold::keepSelectsOfZeros(Function &F) {
  if (F.getFnAttribute("no-signed-zeros-fp-math").getValueAsBool())
    return false;
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    auto *Select = dyn_cast<SelectInst>(&I);
    if (!Select || !ordersZeros(*Select))
      continue;
    Select->setCondition(
        new FreezeInst(Select->getCondition(), "", Select->getIterator()));
    Changed = true;
  }
  return Changed;
}
