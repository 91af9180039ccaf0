//===- LegalizationPass.cpp - IR that a selector lacks --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The pass of Legalization.h, and its small expansions.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Addresses/FlatAtomics.h"
#include "Fixes/Intrinsics/Legalization.h"
#include "GCNSubtarget.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::wavefold;

namespace {
class Legalization : public FunctionPass {
  const TargetMachine &TM;

  Value *expand(IRBuilder<> &B, Instruction &I, const GCNSubtarget &ST) const;

public:
  static char ID;

  explicit Legalization(const TargetMachine &TM) : FunctionPass(ID), TM(TM) {}

  StringRef getPassName() const override { return "Wavefold Legalization"; }

  bool runOnFunction(Function &F) override;
};
} // namespace

char Legalization::ID = 0;

static Value *emitCastOfElements(IRBuilder<> &B, AddrSpaceCastInst &Cast) {
  auto *Ty = cast<FixedVectorType>(Cast.getType());
  Value *Result = PoisonValue::get(Ty);
  for (unsigned I = 0; I != Ty->getNumElements(); ++I) {
    Value *Element = B.CreateExtractElement(Cast.getOperand(0), I);
    Result = B.CreateInsertElement(
        Result, B.CreateAddrSpaceCast(Element, Ty->getElementType()), I);
  }
  return Result;
}

/// A bfloat has the class of the float whose high half it is.
static Value *emitBFloatClass(IRBuilder<> &B, Value *X, Value *Mask) {
  X = B.CreateZExt(B.CreateBitCast(X, B.getInt16Ty()), B.getInt32Ty());
  X = B.CreateBitCast(B.CreateShl(X, 16), B.getFloatTy());
  return B.CreateIntrinsic(Intrinsic::amdgcn_class, X->getType(), {X, Mask});
}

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
  return B.CreateLdexp(X, B.CreateSExt(N, N->getType()->getWithNewBitWidth(32)));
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

/// GlobalISel has no fence, and SelectionDAG's may want a VGPR's value in an SGPR.
static Value *emitFence(IRBuilder<> &B, Value *X) {
  Type *Ty = X->getType();
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty)) {
    for (uint64_t N = 0; N != Vector->getNumElements(); ++N)
      X = B.CreateInsertElement(X, emitFence(B, B.CreateExtractElement(X, N)), N);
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

static Value *emitNaNPropagatingBound(IRBuilder<> &B, Value *X, Value *Y,
                                      bool IsMinimum) {
  Type *Ty = X->getType();
  Type *BitsTy = Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits()));
  // A minimum is negative if either number is, and a maximum if both are.
  Value *Sign =
      B.CreateBinOp(IsMinimum ? Instruction::Or : Instruction::And,
                    B.CreateBitCast(X, BitsTy), B.CreateBitCast(Y, BitsTy));
  Value *Bound = IsMinimum ? B.CreateMinNum(X, Y) : B.CreateMaxNum(X, Y);
  Bound = B.CreateCopySign(Bound, B.CreateBitCast(Sign, Ty));
  return B.CreateSelect(B.CreateFCmpUNO(X, Y), ConstantFP::getQNaN(Ty), Bound);
}

static Value *emitCheckedProduct(IRBuilder<> &B, IntrinsicInst &Call) {
  Type *Ty = Call.getArgOperand(0)->getType();
  Type *WideTy = Ty->getExtendedType();
  Value *X = B.CreateSExt(Call.getArgOperand(0), WideTy);
  Value *Wide = B.CreateMul(X, B.CreateSExt(Call.getArgOperand(1), WideTy));
  Value *Product = B.CreateTrunc(Wide, Ty);
  Value *Result =
      B.CreateInsertValue(PoisonValue::get(Call.getType()), Product, 0);
  return B.CreateInsertValue(
      Result, B.CreateICmpNE(B.CreateSExt(Product, WideTy), Wide), 1);
}

/// An indexed move has no bounds, so it would write another value's register.
static Value *emitBoundedInsert(IRBuilder<> &B, InsertElementInst &Insert,
                                const GCNSubtarget &ST, bool IsOptimized,
                                bool GlobalISel) {
  auto *Ty = cast<FixedVectorType>(Insert.getType());
  const DataLayout &DL = Insert.getDataLayout();
  const unsigned Width = DL.getTypeSizeInBits(Ty->getElementType()),
                 Count = Ty->getNumElements();
  Value *Index = Insert.getOperand(2);
  auto Selects = [&](unsigned Bits, unsigned Parts) {
    return SITargetLowering::shouldExpandVectorDynExt(
        Bits, Parts, /*IsDivergentIdx=*/false, &ST);
  };
  // GlobalISel inserts a narrow element by way of its word.
  const bool IsSafe = Width <= 16
                          ? !GlobalISel || Selects(32, Width * Count / 32)
                          : IsOptimized && Selects(std::max(Width, 32u), Count);
  if (isa<Constant>(Index) || IsSafe ||
      computeKnownBits(Index, DL).getMaxValue().ult(Count))
    return nullptr;
  Value *Last = B.getInt32(Count - 1);
  Index = B.CreateZExtOrTrunc(Index, B.getInt32Ty());
  return B.CreateInsertElement(
      Insert.getOperand(0), Insert.getOperand(1),
      isPowerOf2_32(Count)
          ? B.CreateAnd(Index, Last)
          : B.CreateBinaryIntrinsic(Intrinsic::umin, Index, Last));
}

static Value *emitQueuePointer(IRBuilder<> &B, Type *Ty) {
  Value *Arguments =
      B.CreateIntrinsic(Intrinsic::amdgcn_implicitarg_ptr, {}, {});
  return B.CreateLoad(
      Ty, B.CreateConstInBoundsGEP1_32(B.getInt8Ty(), Arguments,
                                       AMDGPU::ImplicitArg::QUEUE_PTR_OFFSET));
}

/// llvm.amdgcn.icmp is selected only for 16, 32 and 64 bits, and for a
/// condition that is not false.
static Value *emitBallotOfCompare(IRBuilder<> &B, IntrinsicInst &Call) {
  const auto Predicate = CmpInst::Predicate(
      cast<ConstantInt>(Call.getArgOperand(2))->getZExtValue());
  Value *X = Call.getArgOperand(0);
  if (!CmpInst::isIntPredicate(Predicate) || !X->getType()->isIntegerTy() ||
      (Predicate == CmpInst::ICMP_NE && Call.getArgOperand(1) == B.getFalse()) ||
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

/// Only scalar loads take a 32-bit pointer, and they need whole, aligned words.
static bool widenPointer(LoadInst &Load) {
  if (Load.getPointerAddressSpace() != AMDGPUAS::CONSTANT_ADDRESS_32BIT ||
      (Load.getAlign() >= 4 && Load.isSimple()))
    return false;
  IRBuilder<> B(&Load);
  Load.setOperand(0, B.CreateAddrSpaceCast(Load.getPointerOperand(),
                                           B.getPtrTy(AMDGPUAS::CONSTANT_ADDRESS)));
  return true;
}

Value *Legalization::expand(IRBuilder<> &B, Instruction &I,
                            const GCNSubtarget &ST) const {
  const bool GlobalISel = TM.Options.EnableGlobalISel;
  if (isa<LoadInst, StoreInst>(I))
    return GlobalISel ||
                   !isPowerOf2_32(getLoadStoreType(&I)->getScalarSizeInBits())
               ? emitPackedAccess(B, I)
               : nullptr;
  if (auto *Insert = dyn_cast<InsertElementInst>(&I))
    return emitBoundedInsert(
        B, *Insert, ST, TM.getOptLevel() != CodeGenOptLevel::None, GlobalISel);
  if (auto *Cast = dyn_cast<AddrSpaceCastInst>(&I)) {
    const bool NeverFallsBack =
        GlobalISel && TM.Options.GlobalISelAbort == GlobalISelAbortMode::Enable;
    if (NeverFallsBack || !I.getType()->isVectorTy() ||
        TM.isNoopAddrSpaceCast(Cast->getSrcAddressSpace(),
                               Cast->getDestAddressSpace()))
      return nullptr;
    return emitCastOfElements(B, *Cast);
  }

  if (isa<BitCastInst>(I)) {
    Value *X = I.getOperand(0);
    if (!X->getType()->isBFloatTy() || !I.getType()->isVectorTy() ||
        I.getType()->getScalarSizeInBits() != 16)
      return nullptr;
    return B.CreateInsertElement(PoisonValue::get(I.getType()),
                                 B.CreateBitCast(X, I.getType()->getScalarType()),
                                 uint64_t(0));
  }

  auto &Call = cast<IntrinsicInst>(I);
  auto Arg = [&](unsigned Index) { return Call.getArgOperand(Index); };
  switch (const Intrinsic::ID IID = Call.getIntrinsicID()) {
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
  case Intrinsic::amdgcn_queue_ptr:
    return ST.isAmdHsaOS() && AMDGPU::getAMDHSACodeObjectVersion(
                                  *I.getModule()) >= AMDGPU::AMDHSA_COV5
               ? emitQueuePointer(B, I.getType())
               : nullptr;
  case Intrinsic::ldexp:
    return Arg(1)->getType()->getScalarSizeInBits() > 32
               ? emitWideScale(B, Arg(0), Arg(1))
               : emitNarrowScale(B, Arg(0), Arg(1));
  case Intrinsic::convert_to_fp16:
  case Intrinsic::convert_from_fp16:
    return emitBFloatConversion(B, Arg(0), I.getType());
  case Intrinsic::amdgcn_sbfe:
  case Intrinsic::amdgcn_ubfe:
    return !GlobalISel && I.getType()->isIntegerTy(64) ? emitWideField(B, Call) : nullptr;
  case Intrinsic::scmp:
  case Intrinsic::ucmp:
    return I.getType()->isVectorTy() ? emitThreeWayCompare(B, cast<CmpIntrinsic>(Call))
                                     : nullptr;
  case Intrinsic::arithmetic_fence:
    return emitFence(B, Arg(0));
  case Intrinsic::lround:
  case Intrinsic::llround:
  case Intrinsic::lrint:
  case Intrinsic::llrint: {
    const bool Away = IID == Intrinsic::lround || IID == Intrinsic::llround;
    Value *Whole = B.CreateUnaryIntrinsic(
        Away ? Intrinsic::round : Intrinsic::rint, Arg(0));
    // A result out of range is unspecified, but not poison.
    return B.CreateFreeze(B.CreateFPToSI(Whole, I.getType()));
  }
  case Intrinsic::minimum:
  case Intrinsic::maximum:
    if (!GlobalISel || ST.hasIEEEMinMax())
      return nullptr;
    return emitNaNPropagatingBound(B, Arg(0), Arg(1),
                                   IID == Intrinsic::minimum);
  case Intrinsic::smul_with_overflow:
    return GlobalISel && Arg(0)->getType()->getScalarSizeInBits() > 32
               ? emitCheckedProduct(B, Call)
               : nullptr;
  default:
    return emitWithLegalTypes(B, Call, ST);
  }
}

/// llvm.prefetch takes any address, but s_prefetch_data can fault.
static bool isUnsafePrefetch(const Instruction &I, const GCNSubtarget &ST) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getIntrinsicID() == Intrinsic::prefetch &&
         ST.hasPrefetch() &&
         !isDereferenceablePointer(Call->getArgOperand(0),
                                   Type::getInt8Ty(I.getContext()),
                                   I.getDataLayout(), &I);
}

bool Legalization::runOnFunction(Function &F) {
  const auto &ST = TM.getSubtarget<GCNSubtarget>(F);
  bool Changed = guardFlatAtomics(F, ST);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isa<IntrinsicInst, AddrSpaceCastInst, BitCastInst, LoadInst, StoreInst,
             InsertElementInst>(I))
      continue;
    if (auto *Load = dyn_cast<LoadInst>(&I))
      Changed |= widenPointer(*Load);
    IRBuilder<> B(&I);
    Value *Result = expand(B, I, ST);
    if (!Result && isa<LoadInst, StoreInst>(I) && TM.Options.EnableGlobalISel)
      Result = emitAccessByWords(B, I);
    if (!Result && !isUnsafePrefetch(I, ST))
      continue;
    if (!I.use_empty())
      I.replaceAllUsesWith(Result);
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}

FunctionPass *wavefold::createLegalizationPass(const TargetMachine &TM) {
  return new Legalization(TM);
}
