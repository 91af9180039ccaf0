//===- ScalarBases.cpp - Moves pointers of a loop to SGPRs ----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Loops/ScalarBases.h"
#include "Opt/Switches.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-fast-loops"

static Switch ScalarBase("scalar-base", "Addresses with a base in SGPRs");

constexpr unsigned MaxBases = 8, MaxVisits = 32;

namespace {
/// A value, extended to 64 bits and multiplied.
struct Term {
  Value *V;
  bool IsSigned;
  uint64_t Factor;

  bool operator==(const Term &Other) const {
    return V == Other.V && IsSigned == Other.IsSigned && Factor == Other.Factor;
  }
};
using Terms = SmallVector<Term, 2>;

/// An address in the first iteration, and what each iteration adds.
struct Address {
  Value *Root = nullptr;
  Terms Uniform, Divergent, Step;
  uint64_t Constant = 0, ConstantStep = 0;

  bool hasBaseOf(const Address &Other) const {
    return Root == Other.Root && Uniform == Other.Uniform &&
           Step == Other.Step && ConstantStep == Other.ConstantStep;
  }
};

class Splitter {
public:
  Splitter(const BlockLoop &L, const UniformityInfo &UI)
      : L(L), UI(UI), DL(L.Body->getDataLayout()) {}

  std::optional<Address> split(Value *Pointer);

private:
  bool addInvariant(const Term &T);
  bool addOffset(const Term &T);
  bool addStep(const Term &T);
  Value *addOffsets(Value *Pointer, bool IsStep);

  const BlockLoop &L;
  const UniformityInfo &UI;
  const DataLayout &DL;
  Address A;
  /// The most that the divergent terms come to.
  uint64_t Most = 0;
  unsigned Visits = 0;
};
} // namespace

bool Splitter::addInvariant(const Term &T) {
  const unsigned Width = T.V->getType()->getScalarSizeInBits();
  if (++Visits > MaxVisits || Width > 64 || isa<UndefValue>(T.V))
    return false;
  if (const auto *K = dyn_cast<ConstantInt>(T.V)) {
    A.Constant +=
        T.Factor * (T.IsSigned ? K->getSExtValue() : K->getZExtValue());
    return true;
  }
  if (UI.isUniform(T.V)) {
    A.Uniform.push_back(T);
    return true;
  }
  const KnownBits Known = computeKnownBits(T.V, DL);
  if (const uint64_t Sum = SaturatingMultiplyAdd(
          Known.getMaxValue().getZExtValue(), T.Factor, Most);
      isUInt<31>(Sum) && (!T.IsSigned || Known.isNonNegative())) {
    Most = Sum;
    A.Divergent.push_back(T);
    return true;
  }

  Value *X, *Y;
  uint64_t K;
  if (match(T.V, m_ZExt(m_Value(X))))
    return addInvariant({X, false, T.Factor});
  if (match(T.V, m_SExt(m_Value(X))))
    return (T.IsSigned || Width == 64) && addInvariant({X, true, T.Factor});
  if (match(T.V, m_DisjointOr(m_Value(X), m_Value(Y))))
    return addInvariant({X, T.IsSigned, T.Factor}) &&
           addInvariant({Y, T.IsSigned, T.Factor});
  // An extension goes through what is known not to wrap.
  const auto *Op = dyn_cast<OverflowingBinaryOperator>(T.V);
  if (!Op || (Width != 64 &&
              !(T.IsSigned ? Op->hasNoSignedWrap() : Op->hasNoUnsignedWrap())))
    return false;
  if (match(T.V, m_Add(m_Value(X), m_Value(Y))))
    return addInvariant({X, T.IsSigned, T.Factor}) &&
           addInvariant({Y, T.IsSigned, T.Factor});
  if (match(T.V, m_Shl(m_Value(X), m_ConstantInt(K))))
    return K + 1 < Width && addInvariant({X, T.IsSigned, T.Factor << K});
  return match(T.V, m_Mul(m_Value(X), m_ConstantInt(K))) &&
         isUIntN(Width - 1, K) && addInvariant({X, T.IsSigned, T.Factor * K});
}

bool Splitter::addStep(const Term &T) {
  A.Step.push_back(T);
  return !L.contains(T.V) && UI.isUniform(T.V) && !isa<UndefValue>(T.V);
}

bool Splitter::addOffset(const Term &T) {
  if (!L.contains(T.V))
    return addInvariant(T);
  const std::optional<Linear> Sum = Linear::of(T.V, 64, L);
  const std::optional<Linear> Step = Sum ? Sum->step(L) : std::nullopt;
  if (!Step)
    return false;
  A.Constant += T.Factor * Sum->Constant.getZExtValue();
  A.ConstantStep += T.Factor * Step->Constant.getZExtValue();
  auto Scaled = [&](Value *V, const APInt &Factor) {
    return Term{L.contains(V) ? L.first(*cast<PHINode>(V)) : V, true,
                T.Factor * Factor.getZExtValue()};
  };
  return all_of(Sum->Terms,
                [&](auto &P) {
                  return addInvariant(Scaled(P.first, P.second));
                }) &&
         all_of(Step->Terms,
                [&](auto &P) { return addStep(Scaled(P.first, P.second)); });
}

/// Returns the pointer that \p Pointer adds them to, or null.
Value *Splitter::addOffsets(Value *Pointer, bool IsStep) {
  auto *GEP = dyn_cast<GetElementPtrInst>(Pointer);
  MapVector<Value *, APInt> Offsets;
  APInt Bytes(64, 0);
  if (++Visits > MaxVisits || !GEP ||
      !GEP->collectOffset(DL, 64, Offsets, Bytes))
    return nullptr;
  (IsStep ? A.ConstantStep : A.Constant) += Bytes.getZExtValue();
  for (const auto &[V, Scale] : Offsets)
    if (const Term T = {V, true, Scale.getZExtValue()};
        !(IsStep ? addStep(T) : addOffset(T)))
      return nullptr;
  return GEP->getPointerOperand();
}

std::optional<Address> Splitter::split(Value *Pointer) {
  while (Pointer && (L.contains(Pointer) || UI.isDivergent(Pointer))) {
    auto *Phi = dyn_cast<PHINode>(Pointer);
    if (!Phi || !L.contains(Phi))
      Pointer = addOffsets(Pointer, /*IsStep=*/false);
    else if (addOffsets(L.next(*Phi), /*IsStep=*/true) == Phi)
      Pointer = L.first(*Phi);
    else
      return std::nullopt;
  }
  A.Root = Pointer;
  if (!Pointer || A.Divergent.empty() || (A.Step.empty() && !A.ConstantStep))
    return std::nullopt;
  return A;
}

static Value *emitSum(IRBuilder<> &B, const Terms &Parts, Value *Sum) {
  for (const Term &T : Parts) {
    Value *Part = B.CreateIntCast(T.V, Sum->getType(), T.IsSigned);
    if (T.Factor != 1)
      Part = B.CreateMul(Part, ConstantInt::get(Sum->getType(), T.Factor));
    Sum = match(Sum, m_Zero()) ? Part : B.CreateAdd(Sum, Part);
  }
  return Sum;
}

static PHINode *emitBase(const Address &A, const BlockLoop &L) {
  IRBuilder<> B(L.Entry->getTerminator());
  PHINode *Base =
      PHINode::Create(A.Root->getType(), 2, "base", L.Body->begin());
  Base->addIncoming(
      B.CreatePtrAdd(A.Root, emitSum(B, A.Uniform, B.getInt64(0))), L.Entry);
  Value *Step = emitSum(B, A.Step, B.getInt64(A.ConstantStep));
  B.SetInsertPoint(L.Body->getTerminator());
  Base->addIncoming(B.CreatePtrAdd(Base, Step), L.Body);
  return Base;
}

void wavefold::setAddress(IRBuilderBase &B, Instruction &Access, Value *Base,
                          Value *Offset, uint64_t Bytes) {
  // Selection sees one block, so the extension must be in this one.
  B.SetInsertPoint(&Access);
  if (Offset)
    Base = B.CreatePtrAdd(Base, B.CreateZExt(Offset, B.getInt64Ty()));
  Access.setOperand(isa<StoreInst>(Access),
                    B.CreatePtrAdd(Base, B.getInt64(Bytes)));
}

bool wavefold::useScalarBases(const BlockLoop &L, const UniformityInfo &UI) {
  SmallVector<std::pair<Address, PHINode *>> Bases;
  SmallVector<std::pair<Terms, Value *>> Offsets;
  for (Instruction &I : *L.Body) {
    Value *Pointer = getLoadStorePointerOperand(&I);
    if (!Pointer || !L.contains(Pointer) ||
        !is_contained({AMDGPUAS::GLOBAL_ADDRESS, AMDGPUAS::CONSTANT_ADDRESS},
                      Pointer->getType()->getPointerAddressSpace()))
      continue;
    const std::optional<Address> A = Splitter(L, UI).split(Pointer);
    if (!A)
      continue;
    auto *Base =
        find_if(Bases, [&](auto &Known) { return A->hasBaseOf(Known.first); });
    if (Base - Bases.begin() == MaxBases || !ScalarBase.fire(I, DEBUG_TYPE))
      continue;
    if (Base == Bases.end())
      Base = &Bases.emplace_back(*A, emitBase(*A, L));

    IRBuilder<> B(L.Entry->getTerminator());
    auto *Offset = find_if(
        Offsets, [&](auto &Known) { return Known.first == A->Divergent; });
    if (Offset == Offsets.end())
      Offset = &Offsets.emplace_back(A->Divergent,
                                     emitSum(B, A->Divergent, B.getInt32(0)));
    setAddress(B, I, Base->second, Offset->second, A->Constant);
  }
  return !Bases.empty();
}
