//===- Funnels.cpp - Rotations of 64 bits ---------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Idioms/Idioms.h"
#include "Opt/Switches.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

static Switch WordFunnels("word-funnels", "Rotations of 64 bits done in words");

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

bool wavefold::isWideFunnel(Instruction &I) { return getWideFunnel(I); }

bool wavefold::splitFunnel(Instruction &I) {
  if (!WordFunnels.fire(I, IdiomsPassName))
    return false;
  const unsigned Count = getWideFunnel(I);
  IRBuilder<> Builder(&I);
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
  I.replaceAllUsesWith(Builder.CreateBitCast(Result, I.getType()));
  return true;
}
