//===- Products.cpp - Cheaper products of words ---------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A product of 32 bits takes up to four issue slots, and one of 24 bits takes
/// one. Upstream looks for small factors by their known bits, a few
/// instructions deep. Ranges reach further, and know of dot products.
///
//===----------------------------------------------------------------------===//

#include "Opt/Idioms/Idioms.h"
#include "Opt/Switches.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

static Switch SmallFactors("small-factors", "Products done in 24 bits");
static Switch ProductHalves("product-halves",
                            "Low words taken from a product of 64 bits");

constexpr unsigned MaxDepth = 32;

/// Four products of bytes, and eight of nibbles, come to less than 2^18. A sum
/// that is clamped lies between the addend and the sum that is not.
static ConstantRange rangeOfDot() {
  return {APInt::getHighBitsSet(32, 32 - 18), APInt::getOneBitSet(32, 18)};
}

ConstantRange Products::rangeOfCall(const IntrinsicInst &Call, unsigned Depth) {
  auto Of = [&](unsigned N) { return rangeOf(Call.getArgOperand(N), Depth); };
  auto Low24 = [&](unsigned N) { return Of(N).truncate(24); };
  const unsigned Width = Call.getType()->getScalarSizeInBits();
  switch (const Intrinsic::ID ID = Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_sdot4:
  case Intrinsic::amdgcn_udot4:
  case Intrinsic::amdgcn_sdot8:
  case Intrinsic::amdgcn_udot8:
    return Of(2).add(rangeOfDot());
  case Intrinsic::amdgcn_sudot4:
  case Intrinsic::amdgcn_sudot8:
    return Of(4).add(rangeOfDot());
  case Intrinsic::amdgcn_mul_i24:
    return Low24(0).signExtend(Width).multiply(Low24(1).signExtend(Width));
  case Intrinsic::amdgcn_mul_u24:
    return Low24(0).zeroExtend(Width).multiply(Low24(1).zeroExtend(Width));
  case Intrinsic::abs:
    return Of(0).abs();
  case Intrinsic::smin:
  case Intrinsic::smax:
  case Intrinsic::umin:
  case Intrinsic::umax:
    return ConstantRange::intrinsic(ID, {Of(0), Of(1)});
  default:
    return computeConstantRange(&Call, /*ForSigned=*/true);
  }
}

ConstantRange Products::computeRange(const Instruction &I, unsigned Depth) {
  auto Of = [&](unsigned N) { return rangeOf(I.getOperand(N), Depth); };
  if (const auto *Op = dyn_cast<BinaryOperator>(&I))
    return Of(0).binaryOp(Op->getOpcode(), Of(1));
  if (isa<ZExtInst, SExtInst, TruncInst>(I))
    return Of(0).castOp(cast<CastInst>(I).getOpcode(),
                        I.getType()->getScalarSizeInBits());
  if (isa<ExtractElementInst>(I))
    return Of(0);
  if (isa<InsertElementInst, ShuffleVectorInst>(I))
    return Of(0).unionWith(Of(1));
  if (isa<SelectInst>(I))
    return Of(1).unionWith(Of(2));
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return rangeOfCall(*Call, Depth);
  return ConstantRange::getFull(I.getType()->getScalarSizeInBits());
}

ConstantRange Products::rangeOf(const Value *V, unsigned Depth) {
  const unsigned Width = V->getType()->getScalarSizeInBits();
  if (const auto *K = dyn_cast<Constant>(V))
    return isa<PoisonValue>(K) ? ConstantRange::getEmpty(Width)
                               : K->toConstantRange();
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || Depth == MaxDepth)
    return ConstantRange::getFull(Width);
  if (const auto Known = Ranges.find(I); Known != Ranges.end())
    return Known->second;
  const ConstantRange Range = computeRange(*I, Depth + 1);
  return Ranges.try_emplace(I, Range).first->second;
}

void Products::note(Instruction &I) {
  if (I.getOpcode() != Instruction::Mul)
    return;
  if (I.getType()->isIntegerTy(32)) {
    auto AreAll = [&](unsigned (ConstantRange::*Bits)() const) {
      return all_of(I.operands(), [&](const Value *V) {
        return (rangeOf(V, 0).*Bits)() <= 24;
      });
    };
    if (AreAll(&ConstantRange::getMinSignedBits)) {
      Small.emplace_back(&I, Intrinsic::amdgcn_mul_i24);
      return;
    }
    if (AreAll(&ConstantRange::getActiveBits)) {
      Small.emplace_back(&I, Intrinsic::amdgcn_mul_u24);
      return;
    }
  } else if (!I.getType()->isIntegerTy(64)) {
    return;
  }

  Value *Factors[2];
  for (auto [Factor, Operand] : zip(Factors, I.operands())) {
    const APInt *K;
    if (I.getType()->isIntegerTy(32))
      Factor = Operand;
    else if (match(Operand.get(), m_APInt(K)) && K->isIntN(32))
      Factor = ConstantInt::get(I.getContext(), K->trunc(32));
    else if (!match(Operand.get(), m_ZExt(m_Value(Factor))))
      return;
  }
  const auto [X, Y] = std::minmax(Factors[0], Factors[1]);
  Halves &Pair = ByFactors[{I.getParent(), X, Y}];
  (I.getType()->isIntegerTy(32) ? Pair.Low : Pair.Whole) = &I;
  if (Pair.Low && Pair.Whole)
    Pairs.push_back(std::exchange(Pair, {}));
}

bool Products::rewrite(const UniformityInfo &UI) {
  // The scalar unit multiplies words at its full rate.
  erase_if(Small, [&](const auto &S) { return UI.isUniform(S.first); });
  erase_if(Pairs, [&](const Halves &P) { return UI.isUniform(P.Low); });
  bool Changed = false;
  auto Replace = [&](Instruction *Old, Value *New) {
    Old->replaceAllUsesWith(New);
    Old->eraseFromParent();
    Changed = true;
  };
  for (auto [I, ID] : Small)
    if (SmallFactors.fire(*I, IdiomsPassName))
      Replace(I, IRBuilder<>(I).CreateIntrinsic(
                     ID, I->getType(), {I->getOperand(0), I->getOperand(1)}));
  for (auto [Low, Whole] : Pairs) {
    if (!ProductHalves.fire(*Low, IdiomsPassName))
      continue;
    IRBuilder<> B(Low->comesBefore(Whole) ? Low : Whole);
    Value *X = B.CreateZExt(Low->getOperand(0), Whole->getType());
    Value *Product =
        B.CreateNUWMul(X, B.CreateZExt(Low->getOperand(1), Whole->getType()));
    Replace(Low, B.CreateTrunc(Product, Low->getType()));
    Replace(Whole, Product);
  }
  return Changed;
}
