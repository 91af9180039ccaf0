//===- Divisions.cpp - Divisions of 64 bits -------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Upstream divides 64 bits in about 150 instructions, and has a second path
/// for operands that turn out to be words. This pass needs a third of that, as
/// it divides in two digits of 32 bits:
///
///     the top word of N that is not zero, by a division of 32 bits
///     if that was the high word: what is left of N, which is below D * 2^32
///
/// The second digit is found by two estimates in floats. Let x be R / D. An
/// estimate of x is rounded seven times, each time by at most 2^-23 of it, and
/// is scaled by 1 - 2^-20. So it lies between x * (1 - 2^-19) and x. Taking its
/// whole part out of R leaves less than x * 2^-19 + 1. From x < 2^32 that leads
/// to x < 2^13 + 1, and then to x < 2, which one compare settles.
///
//===----------------------------------------------------------------------===//

#include "Opt/Passes.h"
#include "Opt/Switches.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-divisions"

static Switch WideDivision("wide-division",
                           "Divisions of 64 bits done in two digits");

namespace {
/// What is known of an operand.
struct Facts {
  /// Whether its magnitude fits 32 bits.
  bool IsWord;
  bool MayBeNegative;
};

/// The quotients and remainders of one pair of operands in one block.
struct Division {
  SmallVector<Instruction *, 2> Members;
  Facts Dividend, Divisor;
};

/// An operand, taken apart. What is known to be zero is null.
struct Operand {
  Value *Low, *High, *Sign;
};

struct Result {
  Value *Quotient, *Remainder;
};

class WavefoldDivisions : public FunctionPass {
public:
  static char ID;

  WavefoldDivisions() : FunctionPass(ID) {}

  bool runOnFunction(Function &F) override;
};
} // namespace

static bool isSigned(const Instruction &I) {
  return is_contained({Instruction::SDiv, Instruction::SRem}, I.getOpcode());
}

static bool isQuotient(const Instruction &I) {
  return is_contained({Instruction::SDiv, Instruction::UDiv}, I.getOpcode());
}

static Facts factsOf(const Instruction &I, unsigned N) {
  const DataLayout &DL = I.getDataLayout();
  const KnownBits Known = computeKnownBits(I.getOperand(N), DL);
  if (!isSigned(I) || Known.isNonNegative())
    return {Known.countMaxActiveBits() <= 32, false};
  return {ComputeMaxSignificantBits(I.getOperand(N), DL) <= 32, true};
}

/// Negates \p V where \p Sign, if given, is all ones.
static Value *applySign(IRBuilder<> &B, Value *V, Value *Sign) {
  if (!Sign)
    return V;
  Sign = B.CreateSExt(Sign, V->getType());
  return B.CreateSub(B.CreateXor(V, Sign), Sign);
}

static Value *lowWord(IRBuilder<> &B, Value *V) {
  return B.CreateTrunc(V, B.getInt32Ty());
}

static Value *highWord(IRBuilder<> &B, Value *V) {
  return lowWord(B, B.CreateLShr(V, 32));
}

static Value *join(IRBuilder<> &B, Value *Low, Value *High) {
  if (!High)
    return B.CreateZExt(Low, B.getInt64Ty());
  Value *Pair = B.CreateInsertElement(FixedVectorType::get(Low->getType(), 2),
                                      Low, uint64_t(0));
  return B.CreateBitCast(B.CreateInsertElement(Pair, High, 1), B.getInt64Ty());
}

static Operand takeApart(IRBuilder<> &B, Value *V, Facts Known) {
  if (Known.IsWord)
    V = lowWord(B, V);
  Value *Sign = Known.MayBeNegative
                    ? B.CreateAShr(Known.IsWord ? V : highWord(B, V), 31)
                    : nullptr;
  V = applySign(B, V, Sign);
  return {lowWord(B, V), Known.IsWord ? nullptr : highWord(B, V), Sign};
}

/// Rounds twice.
static Value *toFloat(IRBuilder<> &B, Value *Low, Value *High) {
  Type *Float = B.getFloatTy();
  Value *Rest = B.CreateUIToFP(Low, Float);
  if (!High)
    return Rest;
  return B.CreateIntrinsic(
      Intrinsic::fmuladd, Float,
      {B.CreateUIToFP(High, Float), ConstantFP::get(Float, 0x1p32), Rest});
}

/// The results are words.
static Result divideWord(IRBuilder<> &B, Value *Word, const Operand &D) {
  if (!D.High)
    return {B.CreateUDiv(Word, D.Low), B.CreateURem(Word, D.Low)};
  Value *Fits = B.CreateIsNull(D.High);
  Value *Divisor = B.CreateSelect(Fits, D.Low, B.getInt32(1));
  Value *Quotient = B.CreateUDiv(Word, Divisor);
  Value *Remainder = B.CreateURem(Word, Divisor);
  return {B.CreateSelect(Fits, Quotient, B.getInt32(0)),
          B.CreateSelect(Fits, Remainder, Word)};
}

/// The quotient must fit a word, and is one.
static Result divideRest(IRBuilder<> &B, Value *Rest, const Operand &D) {
  Value *Divisor = join(B, D.Low, D.High);
  Value *Inverse =
      B.CreateUnaryIntrinsic(Intrinsic::amdgcn_rcp, toFloat(B, D.Low, D.High));
  Inverse = B.CreateFMul(Inverse, ConstantFP::get(B.getFloatTy(), 1 - 0x1p-20));
  auto Estimate = [&] {
    Value *Low = lowWord(B, Rest), *High = highWord(B, Rest);
    Value *Part = B.CreateFPToUI(B.CreateFMul(toFloat(B, Low, High), Inverse),
                                 B.getInt32Ty());
    Rest = B.CreateSub(Rest, B.CreateMul(join(B, Part, nullptr), Divisor));
    return Part;
  };
  Value *Quotient = Estimate();
  Quotient = B.CreateAdd(Quotient, Estimate());
  Value *IsShort = B.CreateICmpUGE(Rest, Divisor);
  Value *Last = B.CreateZExt(IsShort, B.getInt32Ty());
  Value *Less = B.CreateSub(Rest, Divisor);
  Rest = B.CreateSelect(IsShort, Less, Rest);
  return {B.CreateAdd(Quotient, Last), Rest};
}

static Result widen(IRBuilder<> &B, Result Words) {
  return {join(B, Words.Quotient, nullptr), join(B, Words.Remainder, nullptr)};
}

/// \p Usual, unless \p Condition calls for what \p Compute makes behind a
/// branch.
static Result unless(IRBuilder<> &B, Value *Condition, Result Usual,
                     function_ref<Result()> Compute) {
  BasicBlock *Head = B.GetInsertBlock();
  Instruction *Next = &*B.GetInsertPoint();
  B.SetInsertPoint(SplitBlockAndInsertIfThen(Condition, Next, false));
  const Result Rare = Compute();
  BasicBlock *Then = B.GetInsertBlock();
  B.SetInsertPoint(Next);
  auto Merge = [&](Value *FromHead, Value *FromThen) {
    PHINode *Phi = B.CreatePHI(B.getInt64Ty(), 2);
    Phi->addIncoming(FromHead, Head);
    Phi->addIncoming(FromThen, Then);
    return Phi;
  };
  return {Merge(Usual.Quotient, Rare.Quotient),
          Merge(Usual.Remainder, Rare.Remainder)};
}

static Result divideMagnitudes(IRBuilder<> &B, const Operand &N,
                               const Operand &D) {
  if (!N.High)
    return widen(B, divideWord(B, N.Low, D));
  Value *IsWide = B.CreateIsNotNull(N.High);
  const Result Top = divideWord(B, B.CreateSelect(IsWide, N.High, N.Low), D);
  return unless(B, IsWide, widen(B, Top), [&] {
    Result Wide = divideRest(B, join(B, N.Low, Top.Remainder), D);
    Wide.Quotient = join(B, Wide.Quotient, Top.Quotient);
    if (!D.High)
      Wide.Remainder = join(B, lowWord(B, Wide.Remainder), nullptr);
    return Wide;
  });
}

static Result divide(IRBuilder<> &B, Value *X, Value *Y,
                     const Division &Known) {
  const Operand N = takeApart(B, X, Known.Dividend);
  const Operand D = takeApart(B, Y, Known.Divisor);
  const Result Magnitudes = divideMagnitudes(B, N, D);
  Value *Sign = N.Sign ? N.Sign : D.Sign;
  if (N.Sign && D.Sign)
    Sign = B.CreateXor(N.Sign, D.Sign);
  return {applySign(B, Magnitudes.Quotient, Sign),
          applySign(B, Magnitudes.Remainder, N.Sign)};
}

/// Most signed operands are indices, which should not pay for signs.
static Result divideIndices(IRBuilder<> &B, Value *X, Value *Y,
                            const Division &Known) {
  Value *Divisor =
      B.CreateBinaryIntrinsic(Intrinsic::umax, lowWord(B, Y), B.getInt32(1));
  const Result Small =
      widen(B, divideWord(B, lowWord(B, X), {Divisor, nullptr, nullptr}));
  Value *High = highWord(B, X);
  Value *IsRare = B.CreateIsNotNull(B.CreateOr(High, highWord(B, Y)));
  return unless(B, IsRare, Small, [&] { return divide(B, X, Y, Known); });
}

static void expand(const Division &Group) {
  Instruction &First = *Group.Members.front();
  IRBuilder<> B(&First);
  // A poisoned dividend must not decide a branch.
  Value *X = B.CreateFreeze(First.getOperand(0));
  Value *Y = B.CreateFreeze(First.getOperand(1));
  const bool HasSigns =
      Group.Dividend.MayBeNegative || Group.Divisor.MayBeNegative;
  const Result Both = HasSigns && !Group.Dividend.IsWord
                          ? divideIndices(B, X, Y, Group)
                          : divide(B, X, Y, Group);
  for (Instruction *I : Group.Members) {
    I->replaceAllUsesWith(isQuotient(*I) ? Both.Quotient : Both.Remainder);
    I->eraseFromParent();
  }
}

/// The part of \p Block that may move to a later block.
static auto movablePart(BasicBlock &Block) {
  auto MustStay = [](const Instruction &I) {
    return isa<AllocaInst, ConvergenceControlInst>(I);
  };
  const auto Last = find_if(reverse(Block), MustStay);
  return make_range(Last == Block.rend() ? Block.begin() : Last->getIterator(),
                    Block.end());
}

static bool isWideDivision(const Instruction &I) {
  // For these divisors, upstream multiplies or shifts.
  return I.isIntDivRem() && I.getType()->isIntegerTy(64) &&
         !match(I.getOperand(1),
                m_CombineOr(m_Constant(), m_Shl(m_Power2(), m_Value())));
}

bool WavefoldDivisions::runOnFunction(Function &F) {
  if (skipFunction(F) || F.hasFnAttribute(Attribute::StrictFP))
    return false;
  MapVector<std::tuple<BasicBlock *, Value *, Value *, unsigned>, Division> All;
  for (BasicBlock &Block : F)
    for (Instruction &I :
         make_filter_range(movablePart(Block), isWideDivision)) {
      const Facts Dividend = factsOf(I, 0), Divisor = factsOf(I, 1);
      if ((Dividend.IsWord && Divisor.IsWord) ||
          !WideDivision.fire(I, DEBUG_TYPE))
        continue;
      Division &Group =
          All[{&Block, I.getOperand(0), I.getOperand(1), isSigned(I)}];
      Group.Members.push_back(&I);
      Group.Dividend = Dividend;
      Group.Divisor = Divisor;
    }
  // From the end, each split moves only the instructions up to the last one.
  for (const auto &Entry : reverse(All))
    expand(Entry.second);
  return !All.empty();
}

char WavefoldDivisions::ID = 0;

INITIALIZE_PASS(WavefoldDivisions, DEBUG_TYPE, "Wavefold Divisions", false,
                false)

FunctionPass *llvm::createWavefoldDivisionsPass() {
  return new WavefoldDivisions();
}
