//===- Idioms.cpp - IR in the form that selects best ----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites that need what only the IR tells: known bits, the elements of a
/// vector that are read, or a whole operation that selection takes apart.
///
//===----------------------------------------------------------------------===//

#include "GCNSubtarget.h"
#include "Opt/LazyAnalyses.h"
#include "Opt/Passes.h"
#include "Opt/Switches.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/InitializePasses.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-idioms"

static Switch SmallDistance("small-distance", "Distances of small numbers");
static Switch WordFunnels("word-funnels", "Rotations of 64 bits done in words");
static Switch HalfPair("half-pair", "Packed operations with an unread half");

namespace {
class WavefoldIdioms : public FunctionPass {
public:
  static char ID;

  WavefoldIdioms() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesCFG();
  }
  bool runOnFunction(Function &F) override;
};
} // namespace

/// Whether the word \p I is the distance of the unsigned numbers \p A and \p B,
/// in a form that hides it from v_sad_u32.
static bool isHiddenDistance(Instruction &I, Value *&A, Value *&B) {
  if (!I.getType()->isIntegerTy(32))
    return false;
  auto BitsOfLarger = [&] {
    const DataLayout &DL = I.getDataLayout();
    return std::max(computeKnownBits(A, DL).countMaxActiveBits(),
                    computeKnownBits(B, DL).countMaxActiveBits());
  };
  const auto Distance = m_Sub(m_UMax(m_Value(A), m_Value(B)),
                              m_c_UMin(m_Deferred(A), m_Deferred(B)));
  if (const APInt * Mask; match(&I, m_And(m_OneUse(Distance), m_APInt(Mask))))
    return BitsOfLarger() <= Mask->countr_one();
  if (match(&I, m_Intrinsic<Intrinsic::abs>(
                    m_OneUse(m_Sub(m_Value(A), m_Value(B))))))
    return BitsOfLarger() < 32;
  return match(&I, m_ZExt(m_OneUse(Distance)));
}

static Value *buildDistance(IRBuilder<> &Builder, Value *A, Value *B) {
  A = Builder.CreateZExt(A, Builder.getInt32Ty());
  B = Builder.CreateZExt(B, Builder.getInt32Ty());
  Value *Larger = Builder.CreateBinaryIntrinsic(Intrinsic::umax, A, B);
  return Builder.CreateSub(
      Larger, Builder.CreateBinaryIntrinsic(Intrinsic::umin, A, B));
}

/// How far \p I shifts two values of 64 bits to the right, or 0.
static unsigned getWideFunnel(Instruction &I) {
  const APInt *Count;
  if (!I.getType()->isIntegerTy(64))
    return 0;
  if (match(&I, m_FShl(m_Value(), m_Value(), m_APInt(Count))))
    return (-*Count).urem(64);
  return match(&I, m_FShr(m_Value(), m_Value(), m_APInt(Count)))
             ? Count->urem(64)
             : 0;
}

/// Each word of the result is one v_alignbit.
static Value *buildWordFunnels(IRBuilder<> &Builder, Instruction &I,
                               unsigned Count) {
  auto *Pair = FixedVectorType::get(Builder.getInt32Ty(), 2);
  auto Word = [&](unsigned N) {
    return Builder.CreateExtractElement(
        Builder.CreateBitCast(I.getOperand(N < 2 ? 1 : 0), Pair), N % 2);
  };
  Value *Result = PoisonValue::get(Pair);
  for (unsigned N : {0, 1}) {
    Value *Low = Word(Count / 32 + N), *High = Word(Count / 32 + N + 1);
    Value *Part = Count == 32 ? Low
                              : Builder.CreateIntrinsic(
                                    Intrinsic::fshr, Low->getType(),
                                    {High, Low, Builder.getInt32(Count % 32)});
    Result = Builder.CreateInsertElement(Result, Part, N);
  }
  return Builder.CreateBitCast(Result, I.getType());
}

static bool simplifyIntegers(Function &F, const TargetMachine &TM) {
  SmallVector<Instruction *> Found;
  for (Instruction &I : instructions(F))
    if (Value * A, *B; getWideFunnel(I) || isHiddenDistance(I, A, B))
      Found.push_back(&I);
  if (Found.empty())
    return false;
  // The scalar unit has neither instruction.
  LazyAnalyses Analyses(TM);
  const UniformityInfo &UI = Analyses.getResult<UniformityInfoAnalysis>(F);
  erase_if(Found, [&](const Instruction *I) { return UI.isUniform(I); });

  SmallVector<WeakTrackingVH> Replaced;
  for (Instruction *I : Found) {
    IRBuilder<> Builder(I);
    Value *A, *B;
    if (unsigned Count = getWideFunnel(*I);
        Count && WordFunnels.fire(*I, DEBUG_TYPE))
      I->replaceAllUsesWith(buildWordFunnels(Builder, *I, Count));
    else if (isHiddenDistance(*I, A, B) && SmallDistance.fire(*I, DEBUG_TYPE))
      I->replaceAllUsesWith(buildDistance(Builder, A, B));
    else
      continue;
    Replaced.emplace_back(I);
  }
  return RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}

/// The elements of the vector \p V that may be read.
static APInt getReadElements(const Value &V, unsigned Depth = 3) {
  const unsigned Size = cast<FixedVectorType>(V.getType())->getNumElements();
  APInt Read(Size, 0);
  for (const Use &U : V.uses()) {
    const User *Reader = U.getUser();
    uint64_t Index;
    if (match(Reader, m_ExtractElt(m_Value(), m_ConstantInt(Index))) &&
        Index < Size) {
      Read.setBit(Index);
    } else if (Depth &&
               match(Reader,
                     m_InsertElt(m_Value(), m_Value(), m_ConstantInt(Index))) &&
               Index < Size) {
      Read |= getReadElements(*Reader, Depth - 1) &
              ~APInt::getOneBitSet(Size, Index);
    } else if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(Reader)) {
      for (int From : Shuffle->getShuffleMask())
        if (From >= 0 && From / Size == U.getOperandNo())
          Read.setBit(From % Size);
    } else {
      return APInt::getAllOnes(Size);
    }
  }
  return Read;
}

static bool isPackedArithmetic(const Instruction &I) {
  const auto *Ty = dyn_cast<FixedVectorType>(I.getType());
  return Ty && Ty->getElementType()->isFloatTy() &&
         Ty->getNumElements() <= 16 && Ty->getNumElements() > 1 &&
         (is_contained(
              {Instruction::FAdd, Instruction::FSub, Instruction::FMul},
              I.getOpcode()) ||
          match(&I, m_CombineOr(m_Intrinsic<Intrinsic::fma>(),
                                m_Intrinsic<Intrinsic::fmuladd>())));
}

/// \p I on the \p Count elements from \p First on, which are one or two.
static Value *buildPart(IRBuilder<> &Builder, Instruction &I, int First,
                        unsigned Count) {
  SmallVector<Value *, 3> Operands;
  for (Value *Whole : I.operands())
    if (Whole->getType() == I.getType())
      Operands.push_back(
          Count == 1 ? Builder.CreateExtractElement(Whole, First)
                     : Builder.CreateShuffleVector(Whole, {First, First + 1}));
  Builder.setFastMathFlags(I.getFastMathFlags());
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Builder.CreateIntrinsic(Call->getIntrinsicID(),
                                   Operands[0]->getType(), Operands);
  return Builder.CreateNAryOp(I.getOpcode(), Operands);
}

/// A packed instruction keeps the sources of both halves alive, and writes over
/// the neighbour of its result. So half a pair is better computed alone.
static bool splitHalfPairs(Instruction &I) {
  const uint64_t Read = getReadElements(I).getZExtValue();
  if (!((Read ^ Read >> 1) & 0x5555) || !HalfPair.fire(I, DEBUG_TYPE))
    return false;
  IRBuilder<> Builder(&I);
  Value *Result = PoisonValue::get(I.getType());
  for (unsigned N = 0; Read >> N; ++N) {
    if (!(Read >> N & 1))
      continue;
    const bool IsPair = N % 2 == 0 && (Read >> N & 2);
    Value *Part = buildPart(Builder, I, N, IsPair ? 2 : 1);
    if (IsPair) {
      Result = Builder.CreateInsertElement(
          Result, Builder.CreateExtractElement(Part, uint64_t(0)), N++);
      Part = Builder.CreateExtractElement(Part, 1);
    }
    Result = Builder.CreateInsertElement(Result, Part, N);
  }
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
  return true;
}

bool WavefoldIdioms::runOnFunction(Function &F) {
  if (skipFunction(F))
    return false;
  const auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  bool Changed = simplifyIntegers(F, TM);
  if (!TM.getSubtarget<GCNSubtarget>(F).hasPackedFP32Ops())
    return Changed;
  // Readers go first: once split, they show which elements they read.
  SmallVector<Instruction *> Packed;
  for (Instruction &I : instructions(F))
    if (isPackedArithmetic(I))
      Packed.push_back(&I);
  for (Instruction *I : reverse(Packed))
    Changed |= splitHalfPairs(*I);
  return Changed;
}

char WavefoldIdioms::ID = 0;

INITIALIZE_PASS_BEGIN(WavefoldIdioms, DEBUG_TYPE, "Wavefold Idioms", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(WavefoldIdioms, DEBUG_TYPE, "Wavefold Idioms", false, false)

FunctionPass *llvm::createWavefoldIdiomsPass() { return new WavefoldIdioms(); }
