//===- Freedom.cpp - What flags and modes allow ---------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// docs/float-results.md lists what each flag and mode allows.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Floats/Freedom.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "Validate/IR/Integers.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

namespace llvm::wavefold::validate {

FastMathFlags flagsOf(const Instruction &I) {
  FastMathFlags Flags;
  if (isa<FPMathOperator>(I))
    Flags = I.getFastMathFlags();
  auto Has = [&](StringRef Name) {
    return I.getFunction()->getFnAttribute(Name).getValueAsString() == "true";
  };
  if (Has("no-nans-fp-math"))
    Flags.setNoNaNs();
  if (Has("no-infs-fp-math"))
    Flags.setNoInfs();
  if (Has("no-signed-zeros-fp-math"))
    Flags.setNoSignedZeros();
  if (Has("approx-func-fp-math"))
    Flags.setApproxFunc();
  if (Has("unsafe-fp-math")) {
    Flags.setAllowReassoc();
    Flags.setAllowReciprocal();
    Flags.setAllowContract();
    Flags.setApproxFunc();
    Flags.setNoSignedZeros();
  }
  return Flags;
}

bool isIEEEMode(const Function &F) {
  const Attribute Stated = F.getFnAttribute("amdgpu-ieee");
  return Stated.isValid() ? Stated.getValueAsBool()
                          : !AMDGPU::isShader(F.getCallingConv());
}

Freedom::Freedom(const Instruction &I, const Format &F)
    : F(F), Flags(flagsOf(I)),
      Denormals(I.getFunction()->getDenormalMode(F.semantics())) {
  if (&F != &Format::BFloat)
    return;
  // The target computes a bfloat as a float.
  MayFlush = I.getFunction()->getDenormalModeRaw() != DenormalMode::getIEEE();
  Denormals = I.getFunction()->getDenormalMode(APFloat::IEEEsingle());
}

/// Calls \p Add with each zero that a member of \p Set may become.
template <class Fn>
static void addZeros(const Freedom &Free, DenormalMode::DenormalModeKind Mode,
                     const FloatSet &Set, Fn Add) {
  const bool Flushes = Free.MayFlush || Mode != DenormalMode::IEEE;
  const double Limit = Flushes ? Free.F.SmallestNormal : Free.F.Smallest;
  // A bfloat is flushed as a float, before it is rounded up to that limit.
  const bool Includes = Flushes && &Free.F == &Format::BFloat;
  if (Includes ? Set.Low > Limit || Set.High < -Limit
               : Set.Low >= Limit || Set.High <= -Limit)
    return;
  const bool Either = Free.Flags.noSignedZeros();
  if (Either || std::signbit(Set.Low))
    Add(-0.0);
  if (Either || !std::signbit(Set.High) ||
      (Mode == DenormalMode::PositiveZero && Set.Low < 0))
    Add(0.0);
}

Samples Freedom::read(const FloatSet &Set) const {
  Samples Result(Set, F);
  addZeros(*this, Denormals.Input, Set, [&](double Zero) { Result.add(Zero); });
  if (Denormals.Input == DenormalMode::PreserveSign &&
      F.isDenormal(Set.Typical)) {
    Result.Points[0] = std::copysign(0.0, Set.Typical);
    Result.add(Set.Typical);
  }
  return Result;
}

Scalar Freedom::write(FloatSet Set, bool MaySignal) const {
  if (forbids(Set.Typical))
    return Scalar::poison(F.Width);
  addZeros(*this, Denormals.Output, Set, [&](double Zero) { Set.add(Zero); });
  if (Denormals.Output == DenormalMode::PreserveSign &&
      F.isDenormal(Set.Typical))
    Set.Typical = std::copysign(0.0, Set.Typical);
  if (forbidsSome(Set))
    return interp::maybePoison(APInt(F.Width, F.encode(Set.Typical)));
  return toScalar(Set, F, MaySignal);
}

void Freedom::restrict(const Scalar &Operand, Scalar &Result) const {
  if ((!Flags.noNaNs() && !Flags.noInfs()) || Result.isPoison())
    return;
  const FloatSet Set = boundsOf(Operand, F);
  if (forbids(Set.Typical))
    Result = Scalar::poison(Result.width());
  else if (forbidsSome(Set))
    Result = interp::maybePoison(Result.Bits);
}

void Freedom::relax(Scalar &S) const {
  restrict(S, S);
  if (!Flags.noSignedZeros() || S.isAnything())
    return;
  FloatSet Set = boundsOf(S, F);
  if (!Set.has(0.0) && !Set.has(-0.0))
    return;
  Set.add(0.0);
  Set.add(-0.0);
  const Scalar Wider = toScalar(Set, F, true);
  S.Loose = Wider.Loose;
  S.Range = Wider.Range;
}

/// What a formula gives if no flag or mode changes an operand.
static std::optional<FloatSet> atPlainOperands(const Formula &Fn,
                                               Elements Floats) {
  double X[3] = {};
  for (size_t I = 0; I < Floats.size(); ++I) {
    X[I] = Fn.In.F.decode(Floats[I]->Bits.getZExtValue());
    if (!Floats[I]->isExact() || !Fn.In.isPlain(X[I]))
      return std::nullopt;
  }
  return Fn.At(X);
}

static double magnitude(const FloatSet &Set) {
  return Set.HasNaNs ? INFINITY
                     : std::max(std::fabs(Set.Low), std::fabs(Set.High));
}

/// Another grouping rounds other partial results. Each is about as large as
/// some operation's terms, so each operation allows a share of that error. Far
/// from 1, a partial result may also overflow or underflow.
static FloatSet regrouped(FloatSet Set, ArrayRef<Samples> Operands,
                          const Format &F, bool Adds) {
  const double Limit = std::sqrt(std::sqrt(F.Largest));
  auto IsTiny = [&](double X) { return X != 0 && std::fabs(X) < 1 / Limit; };
  bool IsExtreme = magnitude(Set) > Limit || (!Adds && IsTiny(Set.Typical));
  double Terms = 1;
  for (const Samples &S : Operands) {
    const double Size = magnitude(S.bounds());
    const bool IsTerm =
        Adds && (Operands.size() == 2 || &S == &Operands.back());
    IsExtreme |= Size > Limit || (!IsTerm && IsTiny(S.Points[0]));
    Terms = Adds && &S == &Operands.back() ? Terms + Size : Terms * Size;
  }
  if (IsExtreme)
    return FloatSet::anything(Set.Typical);
  const double Error = (F.Width == 16 ? 4 : 32) *
                       (Adds ? Terms : magnitude(Set)) / double(F.quietBit());
  for (const double End : {Set.Low, Set.High})
    Set.add(FloatSet::near(F, End, 0, Error));
  if (Set.Low <= 0 && Set.High >= 0) {
    Set.add(-0.0);
    Set.add(0.0);
  }
  return Set;
}

Scalar Formula::operator()(Elements Operands) const {
  if (!(Traits & (TakesInteger | Unbounded | Regrouped)))
    if (const std::optional<FloatSet> Set = atPlainOperands(*this, Operands))
      return Set->isSingle() && Out.isPlain(Set->Typical)
                 ? APInt(Out.F.Width, Out.F.encode(Set->Typical))
                 : Out.write(*Set, false);

  const Elements Floats = Operands.drop_back(Traits & TakesInteger ? 1 : 0);
  SmallVector<Samples, 3> All;
  bool Signals = false, IsUnbounded = Traits & Unbounded;
  for (const Scalar *S : Floats) {
    const FloatSet Set = boundsOf(*S, In.F);
    All.push_back(In.read(Set));
    Signals |= maySignal(*S, In.F);
    // Trying each point of three such sets would take long, and gain nothing.
    IsUnbounded |= Floats.size() == 3 && Set.isAnything();
  }
  if (Traits & TakesInteger)
    All.emplace_back(*Operands.back());
  if (Traits & Irregular)
    IsUnbounded |= any_of(All, [](const Samples &S) { return !S.IsComplete; });
  if (IsUnbounded)
    for (Samples &S : All)
      S.Points.truncate(1);

  FloatSet Set = unionOver(All, std::cref(At));
  if (IsUnbounded)
    Set = FloatSet::anything(Set.Typical);
  else if (Traits & Regrouped)
    Set = regrouped(Set, ArrayRef(All).take_front(Floats.size()), Out.F,
                    Traits & Adds);
  Set.HasNaNs |= Signals && (Traits & MaySignal);
  Scalar Result = Out.write(Set, Signals);
  for (const Scalar *S : Floats)
    In.restrict(*S, Result);
  return Result;
}

/// Whether no optimisation can find arithmetic behind \p V.
static bool isInput(const Value *V, unsigned Depth) {
  if (isa<Constant>(V) || !V->getType()->isFPOrFPVectorTy())
    return true;
  if (Depth == 0)
    return false;
  if (const auto *A = dyn_cast<Argument>(V))
    return all_of(A->getParent()->users(), [&](const User *U) {
      const auto *Call = dyn_cast<CallBase>(U);
      return Call && Call->getCalledFunction() == A->getParent() &&
             isInput(Call->getArgOperand(A->getArgNo()), Depth - 1);
    });
  const auto *I = cast<Instruction>(V);
  if (isa<LoadInst>(I))
    return I->getParent()->isEntryBlock() && I->getFunction()->use_empty() &&
           none_of(make_range(I->getParent()->begin(), I->getIterator()),
                   [](const Instruction &Before) {
                     return Before.mayWriteToMemory();
                   });
  return isa<UnaryOperator, ExtractElementInst, InsertElementInst,
             ShuffleVectorInst>(I) &&
         all_of(I->operands(),
                [&](const Value *Op) { return isInput(Op, Depth - 1); });
}

bool mayRegroup(const Instruction &I) {
  return flagsOf(I).allowReassoc() &&
         !all_of(I.operands(), [](const Value *Op) { return isInput(Op, 4); });
}

unsigned regrouping(const Instruction &I) {
  const bool HasFlag = flagsOf(I).allowReassoc();
  return mayRegroup(I) || any_of(I.users(),
                                 [&](const User *U) {
                                   return HasFlag
                                              ? !isa<ReturnInst>(U)
                                              : flagsOf(*cast<Instruction>(U))
                                                    .allowReassoc();
                                 })
             ? Formula::Regrouped
             : 0;
}

double approximateUlps(const Format &F) {
  // The hardware's own estimates of doubles are off by up to 2^29 ulp.
  return F.Width == 64 ? 0x1p30 : 1 << (F.Precision / 2 + 1);
}

double statedUlps(const Instruction &I) {
  const auto *Op = dyn_cast<FPMathOperator>(&I);
  return Op ? Op->getFPAccuracy() : 0;
}

} // namespace llvm::wavefold::validate
