//===- Distances.cpp - Sums of absolute differences -----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Idioms/Idioms.h"
#include "Opt/Switches.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

static Switch SmallDistance("small-distance", "Distances of small numbers");
static Switch ByteDistances("byte-distances",
                            "Sums of four distances of bytes");

/// \p A and \p B get the two numbers, which are unsigned.
static bool matchDistance(Instruction &I, Value *&A, Value *&B) {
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

bool wavefold::isHiddenDistance(Instruction &I) {
  Value *A, *B;
  return matchDistance(I, A, B);
}

static bool exposeDistance(Instruction &I) {
  Value *A, *B;
  if (I.use_empty() || !matchDistance(I, A, B) ||
      !SmallDistance.fire(I, IdiomsPassName))
    return false;
  IRBuilder<> Builder(&I);
  A = Builder.CreateZExt(A, I.getType());
  B = Builder.CreateZExt(B, I.getType());
  Value *Larger = Builder.CreateBinaryIntrinsic(Intrinsic::umax, A, B);
  I.replaceAllUsesWith(Builder.CreateSub(
      Larger, Builder.CreateBinaryIntrinsic(Intrinsic::umin, A, B)));
  return true;
}

namespace {
/// One of the bytes of a word or of a vector of bytes.
struct Byte {
  Value *Of;
  uint64_t Index;
};
} // namespace

static std::optional<Byte> matchByte(Value *V) {
  Byte Found = {nullptr, 0};
  if (match(V, m_ZExtOrSelf(m_ExtractElt(m_Value(Found.Of),
                                         m_ConstantInt(Found.Index))))) {
    const auto *Ty = dyn_cast<FixedVectorType>(Found.Of->getType());
    if (Ty && Ty->isIntOrIntVectorTy(8) && Ty->getNumElements() % 4 == 0)
      return Found;
    return std::nullopt;
  }
  const bool IsMasked = match(V, m_And(m_Value(Found.Of), m_SpecificInt(255)));
  Value *Shifted = IsMasked ? Found.Of : V;
  uint64_t Shift = 0;
  if (!match(Shifted, m_LShr(m_Value(Found.Of), m_ConstantInt(Shift))))
    Found.Of = Shifted;
  if (!V->getType()->isIntegerTy(32) || Shift % 8 || Shift > 24 ||
      (!IsMasked && Shift != 24))
    return std::nullopt;
  return Byte{Found.Of, Shift / 8};
}

static Value *buildWord(IRBuilder<> &Builder, Value *Of, uint64_t Number) {
  const auto *Ty = dyn_cast<FixedVectorType>(Of->getType());
  if (!Ty)
    return Of;
  auto *Words =
      FixedVectorType::get(Builder.getInt32Ty(), Ty->getNumElements() / 4);
  return Builder.CreateExtractElement(Builder.CreateBitCast(Of, Words), Number);
}

/// The addition in the same block that alone reads \p I, or null.
static Instruction *nextSum(Instruction &I) {
  auto *Sum = dyn_cast_or_null<Instruction>(I.getUniqueUndroppableUser());
  return Sum && I.hasOneUse() && Sum->getOpcode() == Instruction::Add &&
                 Sum->getParent() == I.getParent()
             ? Sum
             : nullptr;
}

/// The distances of all four bytes of two words, as terms of one sum, are one
/// v_sad_u8.
static bool joinBytes(ArrayRef<Instruction *> Candidates) {
  using Words = std::tuple<Value *, Value *, uint64_t, Value *, uint64_t>;
  MapVector<Words, std::array<Instruction *, 4>> Groups;
  // A sum that is known to end at the mapped one, so that each is passed once.
  DenseMap<Instruction *, Instruction *> Totals;
  for (Instruction *I : Candidates) {
    Value *X, *Y;
    if (!matchDistance(*I, X, Y))
      continue;
    const std::optional<Byte> A = matchByte(X), B = matchByte(Y);
    if (!A || !B || A->Index % 4 != B->Index % 4)
      continue;
    SmallVector<Instruction *> Way = {I};
    while (Instruction *Next =
               Totals.contains(Way.back()) ? nullptr : nextSum(*Way.back()))
      Way.push_back(Next);
    Instruction *Total =
        Totals.try_emplace(Way.back(), Way.back()).first->second;
    for (Instruction *Passed : Way)
      Totals[Passed] = Total;
    Groups[{Total, A->Of, A->Index / 4, B->Of, B->Index / 4}][A->Index % 4] = I;
  }

  SmallPtrSet<Value *, 4> Changed;
  for (auto &[Key, Terms] : Groups) {
    if (is_contained(Terms, nullptr) ||
        !ByteDistances.fire(*Terms[0], IdiomsPassName))
      continue;
    auto [Total, A, WordOfA, B, WordOfB] = Key;
    IRBuilder<> Builder(Terms[0]);
    Value *First = buildWord(Builder, A, WordOfA);
    Terms[0]->replaceAllUsesWith(Builder.CreateIntrinsic(
        Intrinsic::amdgcn_sad_u8, {},
        {First, buildWord(Builder, B, WordOfB), Builder.getInt32(0)}));
    for (Instruction *Other : drop_begin(Terms))
      Other->replaceAllUsesWith(Builder.getInt32(0));
    Changed.insert(Total);
  }
  // The partial sums have other values now, and may wrap.
  for (auto [Sum, Total] : Totals)
    if (Changed.contains(Total))
      Sum->dropPoisonGeneratingFlags();
  return !Changed.empty();
}

bool wavefold::exposeDistances(ArrayRef<Instruction *> Candidates) {
  bool Changed = joinBytes(Candidates);
  for (Instruction *I : Candidates)
    Changed |= exposeDistance(*I);
  return Changed;
}
