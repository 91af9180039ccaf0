//===- HalfPairs.cpp - Packed floats of which one is read -----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Idioms/Idioms.h"
#include "Opt/Switches.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

static Switch HalfPair("half-pair", "Packed operations with an unread half");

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
static bool splitOperation(Instruction &I) {
  const uint64_t Read = getReadElements(I).getZExtValue();
  if (!((Read ^ Read >> 1) & 0x5555) || !HalfPair.fire(I, IdiomsPassName))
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

bool wavefold::splitHalfPairs(Function &F) {
  SmallVector<Instruction *> Packed;
  for (Instruction &I : instructions(F))
    if (isPackedArithmetic(I))
      Packed.push_back(&I);
  // Readers go first: once split, they show which elements they read.
  bool Changed = false;
  for (Instruction *I : reverse(Packed))
    Changed |= splitOperation(*I);
  return Changed;
}
