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
#include "SIModeRegisterDefaults.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/ADT/APSInt.h"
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
  SmallVector<OperandBundleDef, 1> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  Function *Ballot = Intrinsic::getDeclaration(
      Call.getModule(), Intrinsic::amdgcn_ballot, Call.getType());
  return B.CreateCall(Ballot, B.CreateICmp(Predicate, X, Call.getArgOperand(1)),
                      Bundles);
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

/// The selectors would take the remainder of the amount with a library call.
static Value *emitOddFunnelShift(IRBuilder<> &B, IntrinsicInst &Call) {
  Type *Ty = Call.getType();
  const unsigned Width = Ty->getScalarSizeInBits();
  if (Width <= 64 || isPowerOf2_32(Width) ||
      isa<Constant>(Call.getArgOperand(2)))
    return nullptr;
  Type *Long = Ty->getWithNewBitWidth(64);
  Value *N = Constant::getNullValue(Long);
  for (int At = alignDown(Width - 1, 32); At >= 0; At -= 32) {
    Value *Word = B.CreateTrunc(B.CreateLShr(Call.getArgOperand(2), At),
                                Ty->getWithNewBitWidth(32));
    N = B.CreateShl(N, 32);
    N = B.CreateURem(B.CreateOr(N, B.CreateZExt(Word, Long)),
                     ConstantInt::get(Long, Width));
  }
  Value *Rest =
      B.CreateZExt(B.CreateSub(ConstantInt::get(Long, Width - 1), N), Ty);
  N = B.CreateZExt(N, Ty);
  const bool Left = Call.getIntrinsicID() == Intrinsic::fshl;
  Value *High = Call.getArgOperand(0), *Low = Call.getArgOperand(1);
  High = B.CreateShl(Left ? High : B.CreateShl(High, 1), Left ? N : Rest);
  Low = B.CreateLShr(Left ? B.CreateLShr(Low, 1) : Low, Left ? Rest : N);
  return B.CreateOr(High, Low);
}

static Value *emitSaturatingConversion(IRBuilder<> &B, IntrinsicInst &Call) {
  const bool Signed = Call.getIntrinsicID() == Intrinsic::fptosi_sat;
  Value *X = Call.getArgOperand(0);
  Type *Ty = Call.getType();
  Value *Result = Signed ? B.CreateFPToSI(X, Ty) : B.CreateFPToUI(X, Ty);
  auto Limit = [&](CmpInst::Predicate Beyond, const APSInt &Bound) {
    APFloat Last(X->getType()->getScalarType()->getFltSemantics());
    Last.convertFromAPInt(Bound, Signed, APFloat::rmTowardZero);
    Result = B.CreateSelect(
        B.CreateFCmp(Beyond, X, ConstantFP::get(X->getType(), Last)),
        ConstantInt::get(Ty, Bound), Result);
  };
  const unsigned Width = Ty->getScalarSizeInBits();
  Limit(CmpInst::FCMP_OLT, APSInt::getMinValue(Width, !Signed));
  Limit(CmpInst::FCMP_OGT, APSInt::getMaxValue(Width, !Signed));
  return B.CreateSelect(B.CreateFCmpUNO(X, X), Constant::getNullValue(Ty),
                        Result);
}

/// Upstream's table has four bits for each value of the two rounding fields.
static Value *emitRoundingQuery(IRBuilder<> &B) {
  using namespace AMDGPU::Hwreg;
  Value *Fields =
      B.CreateIntrinsic(Intrinsic::amdgcn_s_getreg, {},
                        {B.getInt32(HwregEncoding::encode(ID_MODE, 0, 4))});
  Value *Entry =
      B.CreateLShr(B.getInt64(AMDGPU::FltRoundConversionTable),
                   B.CreateZExt(B.CreateShl(Fields, 2), B.getInt64Ty()));
  Entry = B.CreateAnd(B.CreateTrunc(Entry, B.getInt32Ty()), 15);
  Value *Extended =
      B.CreateAdd(Entry, B.getInt32(AMDGPU::ExtendedFltRoundOffset));
  return B.CreateSelect(B.CreateICmpULT(Entry, B.getInt32(4)), Entry, Extended);
}

/// A buffer exchanges doubles and pointers as integers.
static Value *emitIntegerSwap(IRBuilder<> &B, IntrinsicInst &Call) {
  Type *Ty = Call.getType();
  if (!Ty->isPointerTy() && !Ty->isDoubleTy())
    return nullptr;
  Type *Bits = B.getIntNTy(Call.getDataLayout().getTypeSizeInBits(Ty));
  SmallVector<Value *, 6> Args(Call.args());
  Args[0] = B.CreateBitOrPointerCast(Args[0], Bits);
  return B.CreateBitOrPointerCast(
      B.CreateIntrinsic(Bits, Call.getIntrinsicID(), Args), Ty);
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
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return emitOddFunnelShift(B, Call);
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return GlobalISel ? emitSaturatingConversion(B, Call) : nullptr;
  case Intrinsic::get_rounding:
    return GlobalISel ? emitRoundingQuery(B) : nullptr;
  case Intrinsic::amdgcn_raw_buffer_atomic_swap:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_swap:
    return emitIntegerSwap(B, Call);
  case Intrinsic::arithmetic_fence:
    return emitFence(B, Arg(0));
  default:
    return nullptr;
  }
}
