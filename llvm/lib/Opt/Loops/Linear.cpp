//===- Linear.cpp - Values that grow by a step in a loop ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Loops/Linear.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

std::optional<BlockLoop> BlockLoop::of(BasicBlock &Body) {
  auto *Branch = dyn_cast<BranchInst>(Body.getTerminator());
  if (!Branch || !Branch->isConditional() ||
      count(successors(&Body), &Body) != 1 || !Body.hasNPredecessors(2))
    return std::nullopt;
  auto IsOther = [&](const BasicBlock *B) { return B != &Body; };
  BasicBlock *Entry = *find_if(predecessors(&Body), IsOther);
  if (!isa<BranchInst>(Entry->getTerminator()))
    return std::nullopt;
  return BlockLoop{Entry, &Body, *find_if(successors(&Body), IsOther)};
}

void Linear::add(Value *Term, const APInt &Factor) {
  auto *It = find_if(Terms, [&](const auto &T) { return T.first == Term; });
  if (It == Terms.end())
    It = &Terms.emplace_back(Term, Factor);
  else
    It->second += Factor;
  if (It->second.isZero())
    Terms.erase(It);
}

std::optional<Linear> Linear::of(Value *V, unsigned Width, const BlockLoop &L) {
  constexpr unsigned MaxVisits = 32;
  Linear Sum(Width);
  SmallVector<std::pair<Value *, APInt>> Left = {{V, APInt(Width, 1)}};
  for (unsigned Visits = 0; !Left.empty(); ++Visits) {
    auto [Part, Factor] = Left.pop_back_val();
    // A step must have one value, which undef has not.
    if (Visits == MaxVisits || !Part->getType()->isIntegerTy() ||
        Part->getType()->getIntegerBitWidth() < Width || isa<UndefValue>(Part))
      return std::nullopt;
    Value *X, *Y;
    const APInt *K;
    if (match(Part, m_APInt(K))) {
      Sum.Constant += Factor * K->trunc(Width);
    } else if (match(Part, m_AddLike(m_Value(X), m_Value(Y))) &&
               (L.contains(Part) || isa<ConstantInt>(Y))) {
      Left.append({{Y, Factor}, {X, Factor}});
    } else if (!L.contains(Part) || isa<PHINode>(Part)) {
      Sum.add(Part, Factor);
    } else if (match(Part, m_Sub(m_Value(X), m_Value(Y)))) {
      Left.append({{Y, -Factor}, {X, Factor}});
    } else if (match(Part, m_Mul(m_Value(X), m_APInt(K)))) {
      Left.emplace_back(X, Factor * K->trunc(Width));
    } else if (match(Part, m_Shl(m_Value(X), m_APInt(K))) && K->ult(Width)) {
      Left.emplace_back(X, Factor << K->getZExtValue());
    } else if (match(Part, m_Trunc(m_Value(X))) ||
               match(Part, m_ZExtOrSExt(m_Value(X))) ||
               (match(Part, m_And(m_Value(X), m_APInt(K))) &&
                K->countr_one() >= Width)) {
      Left.emplace_back(X, Factor);
    } else {
      return std::nullopt;
    }
  }
  return Sum;
}

std::optional<Linear> Linear::step(const BlockLoop &L) const {
  const unsigned Width = Constant.getBitWidth();
  Linear Step(Width);
  for (const auto &[Term, Factor] : Terms) {
    if (!L.contains(Term))
      continue;
    std::optional<Linear> Next = of(L.next(*cast<PHINode>(Term)), Width, L);
    if (!Next)
      return std::nullopt;
    Next->add(Term, APInt::getAllOnes(Width));
    Step.Constant += Factor * Next->Constant;
    for (const auto &[Part, Times] : Next->Terms) {
      if (L.contains(Part))
        return std::nullopt;
      Step.add(Part, Factor * Times);
    }
  }
  return Step;
}

bool Linear::hasTermsOf(const Linear &Other) const {
  return std::is_permutation(Terms.begin(), Terms.end(), Other.Terms.begin(),
                             Other.Terms.end());
}

Value *Linear::emitFirst(IRBuilderBase &B, const BlockLoop &L) const {
  Value *Sum = B.getIntN(Constant.getBitWidth(), 0);
  for (const auto &[Term, Factor] : Terms) {
    Value *First = L.contains(Term) ? L.first(*cast<PHINode>(Term)) : Term;
    Sum = B.CreateAdd(Sum, B.CreateMul(B.CreateTrunc(First, Sum->getType()),
                                       B.getInt(Factor)));
  }
  return B.CreateAdd(Sum, B.getInt(Constant));
}
