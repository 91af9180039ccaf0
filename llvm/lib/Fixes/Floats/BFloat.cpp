//===- BFloat.cpp - bfloat by way of float --------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Conversions of bfloat that round once, and its arithmetic for GlobalISel.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Floats/Expansions.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

static bool isBFloat(const Value *V) {
  return V->getType()->getScalarType()->isBFloatTy();
}

/// The type with the shape of \p V and elements of type \p Element.
static Type *like(const Value *V, Type *Element) {
  return V->getType()->getWithNewType(Element);
}

static Constant *constant(const Value *Like, uint64_t N) {
  return ConstantInt::get(Like->getType(), N);
}

Value *wavefold::emitIntegerToBFloat(IRBuilder<> &B, CastInst &Cast) {
  Value *X = Cast.getOperand(0);
  const unsigned Width = X->getType()->getScalarSizeInBits();
  const bool Signed = isa<SIToFPInst>(Cast);
  if (Width <= 24)
    return nullptr;

  // Keep at most 24 bits, so that the float is exact. The last one kept is set
  // if any below it was, which is all that the rounding needs of those.
  Value *Magnitude = Signed ? B.CreateXor(X, B.CreateAShr(X, Width - 1)) : X;
  Value *Zeros = B.CreateBinaryIntrinsic(Intrinsic::ctlz,
                                         B.CreateOr(Magnitude, 1), B.getTrue());
  Value *Dropped = B.CreateLShr(
      ConstantInt::get(X->getType(), APInt::getLowBitsSet(Width, Width - 24)),
      Zeros);
  Value *Sticky = B.CreateAdd(B.CreateAnd(X, Dropped), Dropped);
  Value *Marked = B.CreateOr(X, Sticky);
  Value *Short = B.CreateAnd(Marked, B.CreateNot(Dropped));
  return B.CreateFPTrunc(
      B.CreateCast(Cast.getOpcode(), Short, like(X, B.getFloatTy())),
      Cast.getType());
}

Value *wavefold::emitBFloatFMA(IRBuilder<> &B, CallInst &Call) {
  Type *Wide = like(&Call, B.getDoubleTy());
  Value *X = B.CreateFPExt(Call.getArgOperand(0), Wide);
  Value *Y = B.CreateFPExt(Call.getArgOperand(1), Wide);
  Value *Z = B.CreateFPExt(Call.getArgOperand(2), Wide);
  // The product is exact, and Error is exactly what the sum loses.
  Value *Product = B.CreateFMul(X, Y);
  Value *Sum = B.CreateFAdd(Product, Z);
  Value *OfZ = B.CreateFSub(Sum, Product);
  Value *OfProduct = B.CreateFSub(Sum, OfZ);
  Value *LostOfZ = B.CreateFSub(Z, OfZ);
  Value *Error = B.CreateFAdd(B.CreateFSub(Product, OfProduct), LostOfZ);

  // If the sum is inexact, round it towards zero and set the last bit.
  Type *Long = like(&Call, B.getInt64Ty());
  Value *Bits = B.CreateBitCast(Sum, Long);
  Value *TooFar =
      B.CreateLShr(B.CreateXor(Bits, B.CreateBitCast(Error, Long)), 63);
  Value *Odd = B.CreateBitCast(B.CreateOr(B.CreateSub(Bits, TooFar), 1), Wide);
  Value *Inexact = B.CreateFCmpONE(Error, ConstantFP::getZero(Wide));
  return B.CreateFPTrunc(B.CreateSelect(Inexact, Odd, Sum), Call.getType());
}

static Value *widen(IRBuilder<> &B, Value *X) {
  Value *Bits = B.CreateBitCast(X, like(X, B.getInt16Ty()));
  Bits = B.CreateShl(B.CreateZExt(Bits, like(X, B.getInt32Ty())), 16);
  return B.CreateBitCast(Bits, like(X, B.getFloatTy()));
}

/// The bits of a float that rounds to the same bfloat as \p X.
static Value *floatBits(IRBuilder<> &B, Value *X) {
  Value *Float = B.CreateFPTrunc(X, like(X, B.getFloatTy()));
  Value *Bits = B.CreateBitCast(Float, like(X, B.getInt32Ty()));
  if (Float == X)
    return Bits;
  // Round towards zero, and set the last bit if that was inexact.
  Value *Exact = B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  Value *Rounded = B.CreateUnaryIntrinsic(Intrinsic::fabs,
                                          B.CreateFPExt(Float, X->getType()));
  Bits = B.CreateSub(
      Bits, B.CreateZExt(B.CreateFCmpOGT(Rounded, Exact), Bits->getType()));
  return B.CreateOr(
      Bits, B.CreateZExt(B.CreateFCmpONE(Rounded, Exact), Bits->getType()));
}

static Value *narrow(IRBuilder<> &B, Value *X) {
  Value *Bits = floatBits(B, X);
  Value *Odd = B.CreateAnd(B.CreateLShr(Bits, 16), 1);
  Value *Nearest = B.CreateAdd(Bits, B.CreateAdd(Odd, constant(Odd, 0x7fff)));
  Value *Quiet = B.CreateOr(Bits, 0x400000);
  Bits = B.CreateSelect(B.CreateFCmpUNO(X, X), Quiet, Nearest);
  Bits = B.CreateTrunc(B.CreateLShr(Bits, 16), like(X, B.getInt16Ty()));
  return B.CreateBitCast(Bits, like(X, B.getBFloatTy()));
}

/// Whether \p I depends on more of a bfloat's format than the place of the
/// sign.
static bool computesInBFloat(const Instruction &I) {
  if (!isBFloat(&I) && (!I.getNumOperands() || !isBFloat(I.getOperand(0))))
    return false;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I)) {
    const Intrinsic::ID ID = Call->getIntrinsicID();
    return ID == Intrinsic::ldexp || ID == Intrinsic::exp10 ||
           ID == Intrinsic::frexp ||
           (isTriviallyVectorizable(ID) && ID != Intrinsic::fabs &&
            ID != Intrinsic::copysign);
  }
  return isa<BinaryOperator, FCmpInst, CastInst>(I) && !isa<BitCastInst>(I);
}

/// The result of \p Call, a frexp, from its operand as the float \p X.
static Value *frexpInFloat(IRBuilder<> &B, IntrinsicInst &Call, Value *X) {
  Type *Ty = Call.getType();
  Value *Both = B.CreateIntrinsic(
      Intrinsic::frexp, {X->getType(), Ty->getStructElementType(1)}, X);
  Value *Fraction = narrow(B, B.CreateExtractValue(Both, 0));
  Value *Result = B.CreateInsertValue(PoisonValue::get(Ty), Fraction, 0);
  return B.CreateInsertValue(Result, B.CreateExtractValue(Both, 1), 1);
}

/// Does what \p I does, with floats for bfloats.
static Value *inFloat(IRBuilder<> &B, Instruction &I) {
  Type *Ty = isBFloat(&I) ? like(&I, B.getFloatTy()) : I.getType();
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  SmallVector<Value *, 3> Operands;
  for (Value *V : Call ? Call->args() : I.operands())
    Operands.push_back(isBFloat(V) ? widen(B, V) : V);

  if (Call && Call->getIntrinsicID() == Intrinsic::frexp)
    return frexpInFloat(B, *Call, Operands[0]);

  const IRBuilder<>::FastMathFlagGuard Guard(B);
  if (isa<FPMathOperator>(I))
    B.setFastMathFlags(I.getFastMathFlags());
  if (Call)
    return B.CreateIntrinsic(Ty, Call->getIntrinsicID(), Operands);
  if (auto *Compare = dyn_cast<FCmpInst>(&I))
    return B.CreateFCmp(Compare->getPredicate(), Operands[0], Operands[1]);
  if (isa<FPTruncInst>(I))
    return Operands[0];
  if (auto *Cast = dyn_cast<CastInst>(&I))
    return B.CreateCast(Cast->getOpcode(), Operands[0], Ty);
  return B.CreateNAryOp(I.getOpcode(), Operands);
}

bool wavefold::promoteBFloats(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!computesInBFloat(I))
      continue;
    IRBuilder<> B(&I);
    Value *Result = inFloat(B, I);
    I.replaceAllUsesWith(isBFloat(&I) ? narrow(B, Result) : Result);
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}
