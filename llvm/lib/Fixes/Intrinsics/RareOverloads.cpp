//===- RareOverloads.cpp - Intrinsics on unusual types --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Intrinsics on types that IR allows, and that a selector has no pattern for.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Intrinsics/Legalization.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

static Value *emitWideScale(IRBuilder<> &B, Value *X, Value *N) {
  Type *Ty = N->getType();
  N = B.CreateBinaryIntrinsic(Intrinsic::smax, N,
                              ConstantInt::getSigned(Ty, INT32_MIN));
  N = B.CreateBinaryIntrinsic(Intrinsic::smin, N,
                              ConstantInt::getSigned(Ty, INT32_MAX));
  return B.CreateLdexp(X, B.CreateTrunc(N, Ty->getWithNewBitWidth(32)));
}

/// Only the instruction for halves takes an exponent of 16 bits.
static Value *emitNarrowScale(IRBuilder<> &B, Value *X, Value *N) {
  if (N->getType()->isIntOrIntVectorTy(32) ||
      X->getType()->getScalarType()->isHalfTy())
    return nullptr;
  return B.CreateLdexp(X,
                       B.CreateSExt(N, N->getType()->getWithNewBitWidth(32)));
}

/// A bfloat has the class of the float whose high half it is.
static Value *emitBFloatClass(IRBuilder<> &B, Value *X, Value *Mask) {
  X = B.CreateZExt(B.CreateBitCast(X, B.getInt16Ty()), B.getInt32Ty());
  X = B.CreateBitCast(B.CreateShl(X, 16), B.getFloatTy());
  return B.CreateIntrinsic(Intrinsic::amdgcn_class, X->getType(), {X, Mask});
}

/// Between the bits of a half and a bfloat. A float holds either exactly.
static Value *emitBFloatConversion(IRBuilder<> &B, Value *X, Type *Ty) {
  if (X->getType()->isBFloatTy())
    return B.CreateBitCast(
        B.CreateFPTrunc(B.CreateFPExt(X, B.getFloatTy()), B.getHalfTy()), Ty);
  if (!Ty->isBFloatTy())
    return nullptr;
  return B.CreateFPTrunc(
      B.CreateFPExt(B.CreateBitCast(X, B.getHalfTy()), B.getFloatTy()), Ty);
}

/// As in s_bfe_i64, the offset has 6 bits and the width 7.
static Value *emitWideField(IRBuilder<> &B, IntrinsicInst &Call) {
  auto Count = [&](Value *N) {
    return B.CreateZExt(B.CreateAnd(N, 63), Call.getType());
  };
  auto ShiftDown = [&](Value *X, Value *N) {
    return Call.getIntrinsicID() == Intrinsic::amdgcn_sbfe ? B.CreateAShr(X, N)
                                                           : B.CreateLShr(X, N);
  };
  Value *Width = B.CreateBinaryIntrinsic(
      Intrinsic::umin, B.CreateAnd(Call.getArgOperand(2), 127), B.getInt32(64));
  Value *Above = Count(B.CreateNeg(Width));
  Value *Low = ShiftDown(Call.getArgOperand(0), Count(Call.getArgOperand(1)));
  return B.CreateSelect(B.CreateIsNull(Width), B.getInt64(0),
                        ShiftDown(B.CreateShl(Low, Above), Above));
}

static Value *emitThreeWayCompare(IRBuilder<> &B, CmpIntrinsic &Call) {
  auto Holds = [&](CmpInst::Predicate Predicate) {
    return B.CreateZExt(B.CreateICmp(Predicate, Call.getLHS(), Call.getRHS()),
                        Call.getType());
  };
  Value *Above = Holds(Call.getGTPredicate());
  return B.CreateSub(Above, Holds(Call.getLTPredicate()));
}

/// GlobalISel has no fence, and SelectionDAG's may want a VGPR's value in an
/// SGPR.
static Value *emitFence(IRBuilder<> &B, Value *X) {
  Type *Ty = X->getType();
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty)) {
    for (uint64_t N = 0; N != Vector->getNumElements(); ++N)
      X = B.CreateInsertElement(X, emitFence(B, B.CreateExtractElement(X, N)),
                                N);
    return X;
  }
  Type *Bits = B.getIntNTy(Ty->getScalarSizeInBits());
  Type *Word = B.getIntNTy(std::max(Ty->getScalarSizeInBits(), 32u));
  Value *Opaque = B.CreateCall(
      InlineAsm::get(FunctionType::get(Word, Word, false), "", "=v,0", false),
      B.CreateZExt(B.CreateBitCast(X, Bits), Word));
  cast<CallInst>(Opaque)->setDoesNotAccessMemory();
  return B.CreateBitCast(B.CreateTrunc(Opaque, Bits), Ty);
}

/// llvm.amdgcn.icmp is selected only for 16, 32 and 64 bits, and for a
/// condition that is not false.
static Value *emitBallotOfCompare(IRBuilder<> &B, IntrinsicInst &Call) {
  const auto Predicate = CmpInst::Predicate(
      cast<ConstantInt>(Call.getArgOperand(2))->getZExtValue());
  Value *X = Call.getArgOperand(0);
  if (!CmpInst::isIntPredicate(Predicate) || !X->getType()->isIntegerTy() ||
      (Predicate == CmpInst::ICMP_NE &&
       Call.getArgOperand(1) == B.getFalse()) ||
      is_contained({16u, 32u, 64u}, X->getType()->getIntegerBitWidth()))
    return nullptr;
  return B.CreateIntrinsic(Intrinsic::amdgcn_ballot, Call.getType(),
                           B.CreateICmp(Predicate, X, Call.getArgOperand(1)));
}

/// A flat instruction on global memory would get the wait of a global one.
static Value *emitGlobalAtomic(IRBuilder<> &B, IntrinsicInst &Call,
                               Intrinsic::ID Global) {
  Value *Pointer = Call.getArgOperand(0);
  if (Pointer->getType()->getPointerAddressSpace() != AMDGPUAS::GLOBAL_ADDRESS)
    return nullptr;
  return B.CreateIntrinsic(Call.getType(), Global,
                           {Pointer, Call.getArgOperand(1)});
}

Value *wavefold::emitRareOverload(IRBuilder<> &B, IntrinsicInst &Call,
                                  bool GlobalISel) {
  auto Arg = [&](unsigned Index) { return Call.getArgOperand(Index); };
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_class:
    return Arg(0)->getType()->isBFloatTy() ? emitBFloatClass(B, Arg(0), Arg(1))
                                           : nullptr;
  case Intrinsic::amdgcn_flat_atomic_fadd:
    return emitGlobalAtomic(B, Call, Intrinsic::amdgcn_global_atomic_fadd);
  case Intrinsic::amdgcn_flat_atomic_fmin:
    return emitGlobalAtomic(B, Call, Intrinsic::amdgcn_global_atomic_fmin);
  case Intrinsic::amdgcn_flat_atomic_fmax:
    return emitGlobalAtomic(B, Call, Intrinsic::amdgcn_global_atomic_fmax);
  case Intrinsic::amdgcn_icmp:
    return emitBallotOfCompare(B, Call);
  case Intrinsic::ldexp:
    return Arg(1)->getType()->getScalarSizeInBits() > 32
               ? emitWideScale(B, Arg(0), Arg(1))
               : emitNarrowScale(B, Arg(0), Arg(1));
  case Intrinsic::convert_to_fp16:
  case Intrinsic::convert_from_fp16:
    return emitBFloatConversion(B, Arg(0), Call.getType());
  case Intrinsic::amdgcn_sbfe:
  case Intrinsic::amdgcn_ubfe:
    return !GlobalISel && Call.getType()->isIntegerTy(64)
               ? emitWideField(B, Call)
               : nullptr;
  case Intrinsic::scmp:
  case Intrinsic::ucmp:
    return Call.getType()->isVectorTy()
               ? emitThreeWayCompare(B, cast<CmpIntrinsic>(Call))
               : nullptr;
  case Intrinsic::arithmetic_fence:
    return emitFence(B, Arg(0));
  default:
    return nullptr;
  }
}
