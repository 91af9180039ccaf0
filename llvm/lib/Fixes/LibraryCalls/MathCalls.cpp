//===- MathCalls.cpp - Special cases of math calls ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements MathCalls.h.
///
//===----------------------------------------------------------------------===//

#include "Fixes/LibraryCalls/MathCalls.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include <cmath>

using namespace llvm;
using namespace llvm::PatternMatch;

bool wavefold::hasLibraryTypes(const CallInst &Call,
                               const AMDGPULibFunc &Info) {
  if (!Info.isMangled())
    return true;
  Type *Ty = Call.getType();
  const auto *VectorTy = dyn_cast<FixedVectorType>(Ty);
  if (!Ty->isFPOrFPVectorTy() || (VectorTy ? VectorTy->getNumElements() : 1) !=
                                     Info.getLeads()[0].VectorSize)
    return false;
  const AMDGPULibFunc::EFuncId Id = Info.getId();
  return all_of(Call.args(), [&](const Use &Argument) {
    Type *Actual = Argument->getType();
    const bool Second = Argument.getOperandNo() == 1;
    if (Second && Id == AMDGPULibFunc::EI_SINCOS)
      return Actual->isPointerTy();
    Type *Expected = Ty;
    if (Second && is_contained({AMDGPULibFunc::EI_POWN, AMDGPULibFunc::EI_ROOTN,
                                AMDGPULibFunc::EI_LDEXP},
                               Id))
      Expected = Ty->getWithNewType(Type::getInt32Ty(Ty->getContext()));
    const bool TakesScalar =
        is_contained({AMDGPULibFunc::EI_FMIN, AMDGPULibFunc::EI_FMAX,
                      AMDGPULibFunc::EI_LDEXP},
                     Id);
    return Actual == Expected ||
           (Second && TakesScalar && Actual == Expected->getScalarType());
  });
}

Constant *wavefold::getFloats(Type *Ty, ArrayRef<double> Elements) {
  SmallVector<Constant *, 16> Constants;
  for (const double Element : Elements)
    Constants.push_back(ConstantFP::get(Ty->getScalarType(), Element));
  return Ty->isVectorTy() ? ConstantVector::get(Constants) : Constants[0];
}

/// The classes that an argument may have, where a flushed denormal is a zero.
static FPClassTest classesOf(const CallInst &Call, unsigned Index,
                             const SimplifyQuery &Query) {
  const Value *V = Call.getArgOperand(Index);
  const KnownFPClass Known =
      computeKnownFPClass(V, Call.getFastMathFlags(), fcAllFlags, 0, Query);
  FPClassTest Classes = Known.KnownFPClasses;
  if (!Known.isKnownNeverLogicalPosZero(*Call.getFunction(), V->getType()))
    Classes |= fcPosZero;
  if (!Known.isKnownNeverLogicalNegZero(*Call.getFunction(), V->getType()))
    Classes |= fcNegZero;
  return Call.hasNoSignedZeros() && (Classes & fcNegZero)
             ? (Classes & ~fcNegZero) | fcPosZero
             : Classes;
}

bool wavefold::powIsPowr(const CallInst &Pow, bool Relaxed,
                         const SimplifyQuery &Query) {
  const FPClassTest X = classesOf(Pow, 0, Query), Y = classesOf(Pow, 1, Query);
  const APFloat *C;
  const bool MayBeOdd =
      !match(Pow.getArgOperand(1), m_APFloat(C)) ||
      (C->isInteger() &&
       !scalbn(*C, -1, APFloat::rmNearestTiesToEven).isInteger());
  if (X & (MayBeOdd ? fcNegative : fcNegative & ~fcNegZero))
    return false;
  const bool MayBeOne = match(Pow.getArgOperand(0), m_APFloat(C))
                            ? C->isExactlyValue(1.0)
                            : (X & fcPosNormal) != fcNone;
  // In these cases pow gives 1, and powr a NaN.
  return Relaxed || !(((X & (fcZero | fcInf | fcNan)) && (Y & fcZero)) ||
                      (MayBeOne && (Y & (fcInf | fcNan))));
}

/// Whether each element of the whole number \p Y is at most 2 ^ \p Bits in
/// size.
static bool isWithin(const Value *Y, int Bits, const DataLayout &DL) {
  const Type *Ty = Y->getType();
  if (APFloat::semanticsMaxExponent(Ty->getScalarType()->getFltSemantics()) <
      Bits)
    return true;
  const Value *N;
  if (match(Y, m_SIToFP(m_Value(N))))
    return static_cast<int>(ComputeMaxSignificantBits(N, DL)) - 1 <= Bits;
  if (match(Y, m_UIToFP(m_Value(N))))
    return static_cast<int>(computeKnownBits(N, DL).countMaxActiveBits()) <=
           Bits;
  return match(Y,
               m_CheckedFp([&](const APFloat &C) { return ilogb(C) < Bits; }));
}

Value *wavefold::emitPownExponent(IRBuilder<> &B, const CallInst &Pow) {
  Value *Y = Pow.getArgOperand(1);
  Type *Ty = Y->getType();
  // A float may round the largest integers up to 2 ^ 31.
  const bool IsFloat = Ty->getScalarType()->isFloatTy();
  if (!isWithin(Y, IsFloat ? 30 : 31, Pow.getModule()->getDataLayout())) {
    if (!IsFloat || Pow.isStrictFP())
      return nullptr;
    // To this even power, each float but 1 and -1 overflows or vanishes.
    Y = B.CreateMaxNum(Y, ConstantFP::get(Ty, -0x1.fffffep30));
    Y = B.CreateMinNum(Y, ConstantFP::get(Ty, 0x1.fffffep30));
  }
  return B.CreateFPToSI(Y, Ty->getWithNewType(B.getInt32Ty()));
}

Value *wavefold::emitParity(IRBuilder<> &B, Value *Y, Type *Ty) {
  const int Bits = static_cast<int>(Ty->getScalarSizeInBits()) - 2;
  if (!isWithin(Y, Bits, B.GetInsertBlock()->getModule()->getDataLayout())) {
    // What is too large for the integer is even.
    Value *Fits =
        B.CreateFCmpOLT(B.CreateUnaryIntrinsic(Intrinsic::fabs, Y),
                        ConstantFP::get(Y->getType(), std::ldexp(1.0, Bits)));
    Y = B.CreateSelect(Fits, Y, ConstantFP::getZero(Y->getType()));
  }
  return B.CreateFPToSI(Y, Ty);
}

Value *wavefold::emitPowrOfZero(IRBuilder<> &B, const CallInst &Powr,
                                const SimplifyQuery &Query) {
  Type *Ty = Powr.getType();
  Value *One = ConstantFP::get(Ty, 1.0);
  if (Powr.hasNoNaNs() ||
      !(classesOf(Powr, 0, Query) & ~(fcPosNormal | fcPosSubnormal)))
    return One;
  return B.CreateSelect(
      B.createIsFPClass(Powr.getArgOperand(0), fcPosNormal | fcPosSubnormal),
      One, ConstantFP::getQNaN(Ty));
}

Value *wavefold::emitBase(IRBuilder<> &B, const CallInst &Call,
                          FPClassTest ToPositive, FPClassTest Harmless,
                          const SimplifyQuery &Query) {
  Value *X = Call.getArgOperand(0);
  const FPClassTest Classes = classesOf(Call, 0, Query);
  FPClassTest Negative = Classes & fcNegative;
  // nsz frees the sign of a zero, but not that of an infinity that comes of it.
  const Value *Y = Call.getArgOperand(1);
  const APFloat *Power = nullptr;
  const bool KeepsZero = match(Y, m_StrictlyPositive()) ||
                         (match(Y, m_APFloat(Power)) && !Power->isNegative());
  if (Call.hasNoSignedZeros() && !Call.hasNoInfs() && !KeepsZero &&
      (Classes & fcPosZero))
    Negative |= fcNegZero;
  const FPClassTest ToNaN = Call.hasNoNaNs() ? fcNone : Negative & ~ToPositive;
  if (!(((Negative & ToPositive) | ToNaN) & ~Harmless))
    return X;
  Value *Magnitude = B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  if (!ToNaN)
    return Magnitude;
  // Unlike a test of the class, a comparison takes a flushed denormal for zero.
  Type *Ty = X->getType();
  Value *Invalid = B.CreateFCmpOLT(X, ConstantFP::getZero(Ty));
  if (Negative & ToPositive & fcNegInf)
    Invalid = B.CreateAnd(
        Invalid, B.CreateFCmpONE(X, ConstantFP::getInfinity(Ty, true)));
  return B.CreateSelect(Invalid, ConstantFP::getQNaN(Ty), Magnitude);
}
