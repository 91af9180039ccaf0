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
#include "Fixes/Floats/BufferSums.h"
#include "Fixes/Intrinsics/Legalization.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Pass.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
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

/// By way of a float it would round twice. A double holds each sum that is near
/// a tie exactly.
static Value *emitHalfFMA(IRBuilder<> &B, IntrinsicInst &Call) {
  Type *Wide = Call.getType()->getWithNewType(B.getDoubleTy());
  SmallVector<Value *, 3> Operands;
  for (Value *V : Call.args())
    Operands.push_back(B.CreateFPExt(V, Wide));
  return B.CreateFPTrunc(B.CreateIntrinsic(Wide, Intrinsic::fma, Operands),
                         Call.getType());
}

/// s_wqm reads the bits of lanes that are off. A compare in the same block
/// clears them, and so does a ballot.
static Value *emitVoteOfActive(IRBuilder<> &B, IntrinsicInst &Call,
                               const GCNSubtarget &ST) {
  Value *X = Call.getArgOperand(0);
  const auto *Compare = dyn_cast<FCmpInst>(X);
  if (isa<Constant>(X) || (Compare && Compare->getParent() == Call.getParent()))
    return nullptr;
  SmallVector<OperandBundleDef, 1> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  Type *Ty = B.getIntNTy(ST.getWavefrontSize());
  Value *Mask = B.CreateCall(
      Intrinsic::getDeclaration(Call.getModule(), Intrinsic::amdgcn_ballot, Ty),
      X, Bundles);
  X = B.CreateIntrinsic(Intrinsic::amdgcn_inverse_ballot, Ty, Mask);
  return B.CreateCall(Call.getCalledFunction(), X, Bundles);
}

static Value *emitQueuePointer(IRBuilder<> &B, Type *Ty) {
  Value *Arguments =
      B.CreateIntrinsic(Intrinsic::amdgcn_implicitarg_ptr, {}, {});
  return B.CreateLoad(
      Ty, B.CreateConstInBoundsGEP1_32(B.getInt8Ty(), Arguments,
                                       AMDGPU::ImplicitArg::QUEUE_PTR_OFFSET));
}

static Value *reject(IntrinsicInst &Call, const Twine &Reason) {
  Call.getContext().diagnose(DiagnosticInfoUnsupported(
      *Call.getFunction(), Reason, Call.getDebugLoc()));
  return PoisonValue::get(Call.getType());
}

static bool isDirectedRoundingToHalf(const IntrinsicInst &Call) {
  const Metadata *Mode =
      cast<MetadataAsValue>(Call.getArgOperand(1))->getMetadata();
  const StringRef Name = cast<MDString>(Mode)->getString();
  return Call.getType()->getScalarType()->isHalfTy() &&
         Call.getArgOperand(0)->getType()->getScalarType()->isFloatTy() &&
         (Name == "round.upward" || Name == "round.downward");
}

Value *Legalization::expand(IRBuilder<> &B, Instruction &I,
                            const GCNSubtarget &ST) const {
  const bool GlobalISel = TM.Options.EnableGlobalISel;
  if (isa<LoadInst, StoreInst>(I))
    return GlobalISel ||
                   !isPowerOf2_32(getLoadStoreType(&I)->getScalarSizeInBits())
               ? emitPackedAccess(B, I)
               : nullptr;
  if (isa<AtomicRMWInst>(I)) {
    if (!GlobalISel || !I.getType()->isPointerTy())
      return nullptr;
    Type *Bits = I.getDataLayout().getIntPtrType(I.getType());
    Instruction *Swap = I.clone();
    Swap->setOperand(1, B.CreatePtrToInt(I.getOperand(1), Bits));
    Swap->mutateType(Bits);
    return B.CreateIntToPtr(B.Insert(Swap), I.getType());
  }
  if (isa<FreezeInst>(I)) {
    // It would be selected as a copy, of which each use reads any register.
    // That is fine for an operand that one instruction ignores.
    const auto *Only =
        I.hasOneUse() ? dyn_cast<IntrinsicInst>(I.user_back()) : nullptr;
    if (!isa<UndefValue>(I.getOperand(0)) ||
        (Only && Only->getCalledFunction()->isTargetIntrinsic()))
      return nullptr;
    return Constant::getNullValue(I.getType());
  }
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
    // GlobalISel would take it for a hoisted constant, and has no rule for one.
    if (GlobalISel && isa<ConstantInt>(X) && !I.getType()->isVectorTy())
      return B.CreateBitCast(X, I.getType());
    if (!X->getType()->isBFloatTy() || !I.getType()->isVectorTy() ||
        I.getType()->getScalarSizeInBits() != 16)
      return nullptr;
    return B.CreateInsertElement(
        PoisonValue::get(I.getType()),
        B.CreateBitCast(X, I.getType()->getScalarType()), uint64_t(0));
  }

  if (auto *Asm = dyn_cast<CallInst>(&I); Asm && Asm->isInlineAsm())
    return emitWithoutMemoryOperands(B, *Asm, GlobalISel);
  if (!isa<IntrinsicInst>(I))
    return nullptr;

  auto &Call = cast<IntrinsicInst>(I);
  auto Arg = [&](unsigned Index) { return Call.getArgOperand(Index); };
  switch (const Intrinsic::ID IID = Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_queue_ptr:
    return ST.isAmdHsaOS() && AMDGPU::getAMDHSACodeObjectVersion(
                                  *I.getModule()) >= AMDGPU::AMDHSA_COV5
               ? emitQueuePointer(B, I.getType())
               : nullptr;
  case Intrinsic::amdgcn_raw_buffer_atomic_fadd:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_fadd:
  case Intrinsic::amdgcn_struct_buffer_atomic_fadd:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_fadd:
    if (GlobalISel && I.getType() == FixedVectorType::get(B.getBFloatTy(), 2)) {
      if (!ST.hasAtomicBufferPkAddBF16Inst())
        return reject(Call,
                      Twine(ST.getCPU()) + " cannot add bfloats in a buffer");
      Instruction *Marked = B.Insert(I.clone());
      const unsigned Last = Call.arg_size() - 1;
      Marked->setOperand(Last, B.CreateOr(Arg(Last), SumOfBFloats));
      return Marked;
    }
    break;
  case Intrinsic::stackguard:
    return reject(Call, "the target has no guard for the stack");
  case Intrinsic::expect_with_probability:
    return Arg(0);
  case Intrinsic::invariant_start:
    return I.use_empty() ? nullptr : Constant::getNullValue(I.getType());
  case Intrinsic::amdgcn_wqm_vote:
    return emitVoteOfActive(B, Call, ST);
  case Intrinsic::amdgcn_fdot2:
    if (ST.hasDot10Insts())
      return nullptr;
    return reject(Call, Twine(ST.getCPU()) +
                            " has no instruction for llvm.amdgcn.fdot2");
  case Intrinsic::fptrunc_round:
    if (!isDirectedRoundingToHalf(Call))
      return reject(Call, "llvm.fptrunc.round takes only a float to a half, "
                          "upward or downward");
    if (GlobalISel || ST.has16BitInsts())
      return nullptr;
    return reject(Call, "llvm.fptrunc.round needs 16-bit instructions");
  case Intrinsic::experimental_vector_compress: {
    const auto *Ty = dyn_cast<FixedVectorType>(I.getType());
    if (!Ty)
      return nullptr;
    Value *Packed = Arg(2), *Count = B.getInt32(0);
    for (unsigned Index : seq(Ty->getNumElements())) {
      Value *Keep = B.CreateExtractElement(Arg(1), Index);
      Value *Longer = B.CreateInsertElement(
          Packed, B.CreateExtractElement(Arg(0), Index), Count);
      Packed = B.CreateSelect(Keep, Longer, Packed);
      Count = B.CreateAdd(Count, B.CreateZExt(Keep, Count->getType()));
    }
    return Packed;
  }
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
  case Intrinsic::fma:
    if (ST.has16BitInsts() || !I.getType()->getScalarType()->isHalfTy() ||
        I.hasApproxFunc())
      return nullptr;
    return emitHalfFMA(B, Call);
  // They do not round, and no instruction traps.
  case Intrinsic::experimental_constrained_minnum:
    return B.CreateMinNum(Arg(0), Arg(1));
  case Intrinsic::experimental_constrained_maxnum:
    return B.CreateMaxNum(Arg(0), Arg(1));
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
    break;
  }
  if (hasDataOfNoInstruction(Call))
    return reject(Call, "no instruction takes the type of " +
                            Call.getCalledFunction()->getName());
  if (Value *Result = emitRareOverload(B, Call, GlobalISel))
    return Result;
  return emitWithLegalTypes(B, Call, ST);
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

/// The constant folder casts a vector by its elements, unless all are zero.
static bool splitCastsOfZeros(Instruction &I) {
  bool Changed = false;
  for (Use &Operand : I.operands()) {
    auto *Cast = dyn_cast<ConstantExpr>(Operand.get());
    if (!Cast || Cast->getOpcode() != Instruction::AddrSpaceCast)
      continue;
    auto *Ty = dyn_cast<FixedVectorType>(Cast->getType());
    Constant *Element = Ty ? Cast->getOperand(0)->getSplatValue() : nullptr;
    if (!Element)
      continue;
    Operand.set(ConstantVector::getSplat(
        Ty->getElementCount(),
        ConstantExpr::getAddrSpaceCast(Element, Ty->getElementType())));
    Changed = true;
  }
  return Changed;
}

bool Legalization::runOnFunction(Function &F) {
  const auto &ST = TM.getSubtarget<GCNSubtarget>(F);
  bool Changed = guardFlatAtomics(F, ST);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    Changed |= splitCastsOfZeros(I);
    if (!isa<CallInst, AddrSpaceCastInst, BitCastInst, LoadInst, StoreInst,
             InsertElementInst, AtomicRMWInst, AtomicCmpXchgInst, FreezeInst>(
            I))
      continue;
    IRBuilder<> B(&I);
    Changed |= castConstantPointers(B, I);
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
