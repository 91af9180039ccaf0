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
#include "Generic/Saturation.h"
#include "SIModeRegisterDefaults.h"
#include "Utils/AMDGPUBaseInfo.h"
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

/// As in InstCombine, the offset and the width count modulo 64.
static Value *emitWideField(IRBuilder<> &B, IntrinsicInst &Call) {
  auto Count = [&](Value *N) {
    return B.CreateZExt(B.CreateAnd(N, 63), Call.getType());
  };
  auto ShiftDown = [&](Value *X, Value *N) {
    return Call.getIntrinsicID() == Intrinsic::amdgcn_sbfe ? B.CreateAShr(X, N)
                                                           : B.CreateLShr(X, N);
  };
  Value *Width = B.CreateAnd(Call.getArgOperand(2), 63);
  Value *Above = Count(B.CreateNeg(Width));
  Value *Low = ShiftDown(Call.getArgOperand(0), Count(Call.getArgOperand(1)));
  return B.CreateSelect(B.CreateIsNull(Width), B.getInt64(0),
                        ShiftDown(B.CreateShl(Low, Above), Above));
}

/// GlobalISel's own 64-bit fields are right for a width of 1 to 63.
static Value *emitBoundedField(IRBuilder<> &B, IntrinsicInst &Call) {
  const auto *Known = dyn_cast<ConstantInt>(Call.getArgOperand(2));
  if (Known && !Known->isZero() && Known->getZExtValue() < 64)
    return nullptr;
  Value *Width = B.CreateAnd(Call.getArgOperand(2), 63);
  Instruction *Field = B.Insert(Call.clone());
  Field->setOperand(2, Width);
  return B.CreateSelect(B.CreateIsNull(Width), B.getInt64(0), Field);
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

/// A ballot of \p Condition, in the place of \p Call.
static Value *emitBallot(IRBuilder<> &B, IntrinsicInst &Call,
                         Value *Condition) {
  SmallVector<OperandBundleDef, 1> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  Function *Ballot = Intrinsic::getDeclaration(
      Call.getModule(), Intrinsic::amdgcn_ballot, Call.getType());
  return B.CreateCall(Ballot, Condition, Bundles);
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
  return emitBallot(B, Call, B.CreateICmp(Predicate, X, Call.getArgOperand(1)));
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

/// A frame has no record that leads to its caller's, and a kernel's starts at
/// 0. Otherwise one slot stands for the frame in all queries.
static Value *emitFrameAddress(IRBuilder<> &B, IntrinsicInst &Call) {
  Function &F = *Call.getFunction();
  if (Call.use_empty() || AMDGPU::isEntryFunctionCC(F.getCallingConv()) ||
      !cast<ConstantInt>(Call.getArgOperand(0))->isZero() ||
      Call.getType() != B.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS))
    return Constant::getNullValue(Call.getType());
  B.SetInsertPointPastAllocas(&F);
  Value *Slot = B.CreateAlloca(B.getInt32Ty());
  for (BasicBlock &Block : F)
    for (Instruction &I : Block)
      if (auto *Query = dyn_cast<IntrinsicInst>(&I);
          Query && Query->getCalledOperand() == Call.getCalledOperand() &&
          Query->getArgOperand(0) == Call.getArgOperand(0))
        Query->replaceAllUsesWith(Slot);
  return Slot;
}

static Value *emitCopyOfElements(IRBuilder<> &B, Value *To, uint64_t ToIndex,
                                 Value *From, uint64_t FromIndex, Type *Part) {
  if (!isa<FixedVectorType>(To->getType()) ||
      !isa<FixedVectorType>(From->getType()))
    return nullptr;
  for (uint64_t N = 0; N != cast<FixedVectorType>(Part)->getNumElements(); ++N)
    To = B.CreateInsertElement(To, B.CreateExtractElement(From, FromIndex + N),
                               ToIndex + N);
  return To;
}

/// Upstream's table has four bits for each mode, and no gap behind the first 4.
static Value *emitRoundingChange(IRBuilder<> &B, Value *Mode) {
  using namespace AMDGPU::Hwreg;
  Value *Extended =
      B.CreateSub(Mode, B.getInt32(AMDGPU::ExtendedFltRoundOffset));
  Value *Index =
      B.CreateSelect(B.CreateICmpULT(Mode, B.getInt32(4)), Mode, Extended);
  Value *Shift = B.CreateShl(B.CreateAnd(Index, 15), 2);
  Value *Entry = B.CreateLShr(B.getInt64(AMDGPU::FltRoundToHWConversionTable),
                              B.CreateZExt(Shift, B.getInt64Ty()));
  return B.CreateIntrinsic(
      Intrinsic::amdgcn_s_setreg, {},
      {B.getInt32(HwregEncoding::encode(ID_MODE, 0, 4)),
       B.CreateAnd(B.CreateTrunc(Entry, B.getInt32Ty()), 15)});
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
  case Intrinsic::amdgcn_fcmp: {
    // gfx12 has no compare for these two, and SelectionDAG no pattern.
    const uint64_t Predicate = cast<ConstantInt>(Arg(2))->getZExtValue();
    if (Predicate != CmpInst::FCMP_FALSE && Predicate != CmpInst::FCMP_TRUE)
      return nullptr;
    return emitBallot(B, Call, B.getInt1(Predicate == CmpInst::FCMP_TRUE));
  }
  case Intrinsic::ldexp:
    return Arg(1)->getType()->getScalarSizeInBits() > 32
               ? emitWideScale(B, Arg(0), Arg(1))
               : emitNarrowScale(B, Arg(0), Arg(1));
  case Intrinsic::convert_to_fp16:
  case Intrinsic::convert_from_fp16:
    return emitBFloatConversion(B, Arg(0), Call.getType());
  case Intrinsic::amdgcn_sbfe:
  case Intrinsic::amdgcn_ubfe:
    if (!Call.getType()->isIntegerTy(64))
      return nullptr;
    return GlobalISel ? emitBoundedField(B, Call) : emitWideField(B, Call);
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
    if (!GlobalISel)
      return nullptr;
    return emitSaturating(B, Arg(0), Call.getType(),
                          Call.getIntrinsicID() == Intrinsic::fptosi_sat);
  case Intrinsic::get_rounding:
    return GlobalISel ? emitRoundingQuery(B) : nullptr;
  case Intrinsic::amdgcn_raw_buffer_atomic_swap:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_swap:
    return emitIntegerSwap(B, Call);
  case Intrinsic::frameaddress:
    return emitFrameAddress(B, Call);
  case Intrinsic::vector_insert:
    return emitCopyOfElements(B, Arg(0),
                              cast<ConstantInt>(Arg(2))->getZExtValue(), Arg(1),
                              0, Arg(1)->getType());
  case Intrinsic::vector_extract:
    if (!GlobalISel)
      return nullptr;
    return emitCopyOfElements(B, PoisonValue::get(Call.getType()), 0, Arg(0),
                              cast<ConstantInt>(Arg(1))->getZExtValue(),
                              Call.getType());
  case Intrinsic::set_rounding:
    return GlobalISel ? emitRoundingChange(B, Arg(0)) : nullptr;
  case Intrinsic::arithmetic_fence:
    return emitFence(B, Arg(0));
  default:
    return nullptr;
  }
}
