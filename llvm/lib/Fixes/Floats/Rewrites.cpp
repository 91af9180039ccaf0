//===- Rewrites.cpp - Float operations that the selectors mishandle -------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each is replaced by a few instructions of IR with the same meaning.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Floats/Expansions.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

/// Whether the bits of a poison \p V could reach a value that is not poison.
static bool reachesVectorOrFreeze(const Value *V) {
  constexpr unsigned SearchLimit = 48;
  SmallSetVector<const Value *, 16> Reached;
  Reached.insert(V);
  for (unsigned N = 0; N != Reached.size(); ++N) {
    if (N == SearchLimit || Reached[N]->getType()->isVectorTy() ||
        isa<FreezeInst>(Reached[N]))
      return true;
    // Once the value is a float, an address or a condition, it has no spare
    // bits.
    for (const User *U : Reached[N]->users())
      if (!isa<CmpInst>(U) && (U->getType()->isIntOrIntVectorTy() ||
                               U->getType()->isAggregateType()))
        Reached.insert(U);
  }
  return false;
}

static Value *convertToInteger(IRBuilder<> &B, CastInst &Cast) {
  Value *X = Cast.getOperand(0);
  const bool IsSigned = isa<FPToSIInst>(Cast);
  const unsigned Width = Cast.getType()->getScalarSizeInBits();
  // The patterns compare with 1 for equality, but 1.5 becomes 1 too.
  if (Width == 1)
    return IsSigned ? B.CreateFCmpOLE(X, ConstantFP::get(X->getType(), -1))
                    : B.CreateFCmpOGE(X, ConstantFP::get(X->getType(), 1));

  // SelectionDAG takes the bits above a narrow result to extend it. Out of
  // range they do not, and would spill into the next element.
  const unsigned Least = X->getType()->getScalarType()->isHalfTy() ? 16 : 32;
  const unsigned Wide = std::max<unsigned>(PowerOf2Ceil(Width), Least);
  if (Width == Wide || Width == 16 || Width > 64 ||
      !reachesVectorOrFreeze(&Cast))
    return nullptr;
  return B.CreateTrunc(B.CreateCast(Cast.getOpcode(), X,
                                    Cast.getType()->getWithNewBitWidth(Wide)),
                       Cast.getType());
}

/// The type legalizer cannot widen a node with two vector results.
static Value *splitFrexp(IRBuilder<> &B, IntrinsicInst &Call) {
  Value *X = Call.getArgOperand(0);
  auto *Ty = dyn_cast<FixedVectorType>(X->getType());
  if (!Ty || isPowerOf2_32(Ty->getNumElements()))
    return nullptr;
  Value *Parts[] = {PoisonValue::get(Ty),
                    PoisonValue::get(Call.getType()->getStructElementType(1))};
  for (unsigned E = 0; E < Ty->getNumElements(); ++E) {
    Value *Both = B.CreateIntrinsic(
        Intrinsic::frexp,
        {Ty->getElementType(), Parts[1]->getType()->getScalarType()},
        B.CreateExtractElement(X, E));
    for (unsigned N : {0, 1})
      Parts[N] =
          B.CreateInsertElement(Parts[N], B.CreateExtractValue(Both, N), E);
  }
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(Call.getType()), Parts[0], 0),
      Parts[1], 1);
}

static Value *reduceInOrder(IRBuilder<> &B, IntrinsicInst &Call,
                            Intrinsic::ID Step) {
  Value *X = Call.getArgOperand(0),
        *Result = B.CreateExtractElement(X, uint64_t(0));
  for (unsigned E = 1;
       E < cast<FixedVectorType>(X->getType())->getNumElements(); ++E)
    Result = B.CreateBinaryIntrinsic(Step, Result, B.CreateExtractElement(X, E),
                                     &Call);
  return Result;
}

/// GlobalISel only takes a cast of bfloats that keeps their shape.
static Value *castThroughIntegers(IRBuilder<> &B, BitCastInst &Cast) {
  Type *From = Cast.getSrcTy(), *To = Cast.getDestTy();
  if (From->getScalarSizeInBits() == To->getScalarSizeInBits())
    return nullptr;
  Type *BFloats = From->getScalarType()->isBFloatTy() ? From : To;
  if (!BFloats->getScalarType()->isBFloatTy())
    return nullptr;
  // Two casts of a constant would merge into the first again.
  if (auto *C = dyn_cast<Constant>(Cast.getOperand(0)))
    return ConstantFoldCastOperand(Instruction::BitCast, C, To,
                                   Cast.getDataLayout());
  return B.CreateBitCast(
      B.CreateBitCast(Cast.getOperand(0),
                      BFloats->getWithNewType(B.getInt16Ty())),
      To);
}

/// What GlobalISel has no rule for.
static Value *rewriteForGlobalISel(IRBuilder<> &B, Instruction &I) {
  if (auto *Cast = dyn_cast<BitCastInst>(&I))
    return castThroughIntegers(B, *Cast);
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::nearbyint:
    return B.CreateUnaryIntrinsic(Intrinsic::roundeven, Call->getArgOperand(0),
                                  Call);
  case Intrinsic::vector_reduce_fmin:
    return reduceInOrder(B, *Call, Intrinsic::minnum);
  case Intrinsic::vector_reduce_fmax:
    return reduceInOrder(B, *Call, Intrinsic::maxnum);
  default:
    return nullptr;
  }
}

/// The patterns take max(min(a, b), min(max(a, b), c)) and its mirror image for
/// a median if the result is no NaN, though an operand may be one.
static Value *keepFromMedian(IRBuilder<> &B, IntrinsicInst &Outer) {
  const Intrinsic::ID Same = Outer.getIntrinsicID(),
                      Other = Same == Intrinsic::minnum ? Intrinsic::maxnum
                                                        : Intrinsic::minnum;
  auto Operand = [](IntrinsicInst *Of, unsigned N, Intrinsic::ID ID) {
    auto *Call = dyn_cast<IntrinsicInst>(Of->getArgOperand(N));
    return Call && Call->getIntrinsicID() == ID ? Call : nullptr;
  };
  auto IsNumber = [&](IntrinsicInst *Of, unsigned N) {
    return Of->hasNoNaNs() ||
           isKnownNeverNaN(Of->getArgOperand(N), 0, Outer.getDataLayout());
  };
  if (Outer.getFunction()->getFnAttribute("no-nans-fp-math").getValueAsBool())
    return nullptr;
  for (unsigned N = 0; N != 4; ++N) {
    const unsigned Side = N / 2, InnerSide = N % 2;
    IntrinsicInst *First = Operand(&Outer, Side, Other),
                  *Second = Operand(&Outer, 1 - Side, Other),
                  *Inner = Second ? Operand(Second, InnerSide, Same) : nullptr;
    if (First && Inner &&
        !(IsNumber(Second, 1 - InnerSide) &&
          (Inner->hasNoNaNs() || (IsNumber(First, 0) && IsNumber(First, 1)))) &&
        isKnownNeverNaN(&Outer, 0, Outer.getDataLayout()))
      return B.CreateBinaryIntrinsic(Same, First, B.CreateFreeze(Second),
                                     &Outer);
  }
  return nullptr;
}

/// Without NaNs, floor(x + 0.5) becomes a conversion that does not round the
/// sum.
static Value *keepRoundedSum(IRBuilder<> &B, IntrinsicInst &Floor) {
  using namespace PatternMatch;
  auto *Sum = dyn_cast<Instruction>(Floor.getArgOperand(0));
  auto Has = [&](StringRef Name) {
    return Floor.getFunction()->getFnAttribute(Name).getValueAsBool();
  };
  if (!Sum || !Has("no-nans-fp-math") || Has("unsafe-fp-math") ||
      !(match(Sum, m_c_FAdd(m_Value(), m_SpecificFP(0.5))) ||
        match(Sum, m_FSub(m_Value(), m_SpecificFP(-0.5)))) ||
      Sum->hasAllowReassoc())
    return nullptr;
  return B.CreateUnaryIntrinsic(Intrinsic::floor, B.CreateFreeze(Sum), &Floor);
}

static Value *rewrite(IRBuilder<> &B, Instruction &I) {
  if (isa<FPToSIInst, FPToUIInst>(I))
    return convertToInteger(B, cast<CastInst>(I));
  if (isa<SIToFPInst, UIToFPInst>(I) &&
      I.getType()->getScalarType()->isBFloatTy() &&
      I.getOperand(0)->getType()->isIntOrIntVectorTy(1))
    return B.CreateSelect(
        I.getOperand(0),
        ConstantFP::get(I.getType(), isa<SIToFPInst>(I) ? -1 : 1),
        ConstantFP::getZero(I.getType()));
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::ctlz:
  case Intrinsic::cttz:
    // The count for a zero is -1, whose high bits would spoil a neighbour.
    if (!cast<Constant>(Call->getArgOperand(1))->isOneValue() ||
        I.getType()->getScalarSizeInBits() >= 32 || !reachesVectorOrFreeze(&I))
      return nullptr;
    return B.CreateBinaryIntrinsic(Call->getIntrinsicID(),
                                   Call->getArgOperand(0), B.getFalse());
  case Intrinsic::floor:
    return keepRoundedSum(B, *Call);
  case Intrinsic::frexp:
    return splitFrexp(B, *Call);
  case Intrinsic::minnum:
  case Intrinsic::maxnum:
    return keepFromMedian(B, *Call);
  default:
    return nullptr;
  }
}

bool wavefold::rewriteFloatOperations(Function &F, bool IsForGlobalISel) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    IRBuilder<> B(&I);
    Value *Result = rewrite(B, I);
    if (!Result && IsForGlobalISel)
      Result = rewriteForGlobalISel(B, I);
    if (!Result)
      continue;
    I.replaceAllUsesWith(Result);
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}
