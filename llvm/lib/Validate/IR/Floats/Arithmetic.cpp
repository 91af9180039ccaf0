//===- Arithmetic.cpp - The operations of IEEE 754 ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A double has more than twice the digits of the other formats. So for those,
/// rounding the host's sum, product, quotient or root gives the same as
/// rounding once.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Floats/Families.h"
#include "Validate/IR/Integers.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/PatternMatch.h"

namespace llvm::wavefold::validate {
using namespace PatternMatch;

/// Whether the backend is likely to choose a fused multiply-add.
static bool prefersFusion(const Freedom &Free, unsigned Generation) {
  const bool Flushes = Free.Denormals == DenormalMode::getPreserveSign();
  if (&Free.F == &Format::Float)
    return Generation >= (Flushes ? 10 : 9);
  return &Free.F == &Format::Double || (&Free.F == &Format::Half && !Flushes);
}

/// The product that the backend could fuse into \p Sum as its operand \p N.
static const Value *nearbyProduct(const Instruction &Sum, unsigned N) {
  Value *V = Sum.getOperand(N);
  match(V, m_FNeg(m_Value(V)));
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getOpcode() == Instruction::FMul &&
                 I->getParent() == Sum.getParent()
             ? I
             : nullptr;
}

/// Which operand of a sum is typically fused into it, or -1.
static int likelyFused(const Meaning &M, const Freedom &Free) {
  if (!prefersFusion(Free, M.Generation))
    return -1;
  const Value *First = nearbyProduct(M.I, 0), *Second = nearbyProduct(M.I, 1);
  if (First && Second)
    return First->getNumUses() > Second->getNumUses() ? 1 : 0;
  return First ? 0 : Second ? 1 : -1;
}

/// Adds to \p Result the members of \p Other.
static void unite(Scalar &Result, const Scalar &Other, const Format &F,
                  bool PreferOther) {
  if (Result.isPoison() ||
      (Result.isExact() && Other.isExact() && Result.Bits == Other.Bits))
    return;
  if (Other.isPoison()) {
    Result = interp::maybePoison(Result.Bits);
    return;
  }
  FloatSet Set = boundsOf(PreferOther ? Other : Result, F);
  Set.add(boundsOf(PreferOther ? Result : Other, F));
  Result = toScalar(Set, F, maySignal(Result, F) || maySignal(Other, F));
}

/// Whether \p A and \p B are widened halves, whose product may become part of
/// a dot product.
static bool areDotFactors(Value *A, Value *B) {
  return all_of(ArrayRef{A, B}, [](Value *V) {
    Value *Half = nullptr;
    return match(V, m_FPExt(m_ExtractElt(m_Value(Half), m_Value()))) &&
           Half->getType()->getScalarType()->isHalfTy();
  });
}

/// A dot product may add its terms in any order, and may round once.
static FloatSet partOfDot(const Format &F, double Typical, double Product,
                          double Addend) {
  FloatSet Set = FloatSet::near(F, (long double)Product + Addend, 0,
                                (std::fabs(Product) + std::fabs(Addend)) /
                                    double(F.quietBit()));
  Set.prefer(Typical);
  return Set;
}

static ElementOperation prepareSum(const Meaning &M, const Freedom &Free) {
  const Format &F = Free.F;
  const double Sign = M.Opcode == Instruction::FSub ? -1 : 1;
  const double Ulps = statedUlps(M.I);
  Formula Sum{Free, Free,
              [&F, Sign, Ulps](const double *X) {
                return Ulps != 0 ? FloatSet::near(
                                       F, (long double)X[0] + Sign * X[1], Ulps)
                                 : FloatSet(F.round(X[0] + Sign * X[1]));
              },
              regrouping(M.I) | Formula::Adds};
  if (!Free.Flags.allowContract())
    return Sum;
  const bool MayJoinDot = any_of(M.I.operands(), [](Value *V) {
    Value *A = nullptr, *B = nullptr;
    return match(V, m_FMul(m_Value(A), m_Value(B))) && areDotFactors(A, B);
  });
  if (MayJoinDot)
    Sum.At = [&F, Sign](const double *X) {
      return partOfDot(F, F.round(X[0] + Sign * X[1]), X[0], Sign * X[1]);
    };
  // x + x is a product too, which matters if it overflows.
  const bool Doubles = Sign == 1 && M.I.getOperand(0) == M.I.getOperand(1);
  return [Sum, Sign, Doubles, Likely = likelyFused(M, Free)](Elements In) {
    const Format &F = Sum.In.F;
    Scalar Result = Sum(In);
    for (int N : {0, 1}) {
      if (In[N]->Factors[0] == 0)
        continue;
      const double A = In[N]->Factors[0] * (N == 1 ? Sign : 1),
                   B = In[N]->Factors[1];
      auto At = [&](const double *X) {
        return FloatSet(F.fma(A, B, N == 0 ? Sign * X[0] : X[0]));
      };
      unite(Result, Formula{Sum.In, Sum.Out, std::cref(At)}(In[1 - N]), F,
            N == Likely);
    }
    if (Doubles && !Result.isPoison() && boundsOf(Result, F).hasInfinity())
      unite(Result,
            APInt(F.Width, F.encode(std::copysign(
                               F.Largest, boundsOf(Result, F).Typical))),
            F, false);
    return Result;
  };
}

/// Whether contract and ninf let (x + 1) * y become fma(x, y, y).
static bool mayDistribute(const Instruction &I, FastMathFlags Flags) {
  return Flags.allowContract() && any_of(I.operands(), [](const Value *V) {
           const auto *Sum = dyn_cast<BinaryOperator>(V);
           return Sum &&
                  (Sum->getOpcode() == Instruction::FAdd ||
                   Sum->getOpcode() == Instruction::FSub) &&
                  flagsOf(*Sum).noInfs() &&
                  any_of(Sum->operands(), [](Value *Term) {
                    return match(Term, m_FPOne()) ||
                           match(Term, m_SpecificFP(-1));
                  });
         });
}

static ElementOperation prepareProduct(const Meaning &M, const Freedom &Free) {
  const Format &F = Free.F;
  const double Ulps = statedUlps(M.I);
  const unsigned Traits =
      mayDistribute(M.I, Free.Flags) ? Formula::Unbounded : regrouping(M.I);
  Formula Product{Free, Free,
                  [&F, Ulps](const double *X) {
                    return Ulps != 0 ? FloatSet::near(
                                           F, (long double)X[0] * X[1], Ulps)
                                     : FloatSet(F.round(X[0] * X[1]));
                  },
                  Traits};
  if (!Free.Flags.allowContract())
    return Product;
  // A sum learns only the typical factors. So where there are others, the set
  // itself must hold their exact products.
  Formula Enclosure = Product;
  Enclosure.At = [&F, At = Product.At](const double *X) {
    FloatSet Set = At(X);
    if (X[0] != 0 && X[1] != 0 && std::isfinite(X[0]) && std::isfinite(X[1])) {
      Set.add(F.next(Set.Low, -INFINITY));
      Set.add(F.next(Set.High, INFINITY));
    }
    return Set;
  };
  return [Product, Enclosure](Elements In) {
    const Freedom &Free = Product.In;
    const double A = Free.F.decode(In[0]->Bits.getZExtValue()),
                 B = Free.F.decode(In[1]->Bits.getZExtValue());
    Scalar Result =
        In[0]->isExact() && In[1]->isExact() ? Product(In) : Enclosure(In);
    if (A != 0 && B != 0 && std::isfinite(A) && std::isfinite(B) &&
        !Result.isPoison()) {
      Result.Factors[0] = A;
      Result.Factors[1] = B;
    }
    return Result;
  };
}

/// minnum and maxnum pass over a NaN, and may take either of two zeros.
static FloatSet extremum(double A, double B, bool IsMax, bool IsNum) {
  if (std::isnan(A) || std::isnan(B))
    return !IsNum ? NAN : std::isnan(A) ? B : A;
  FloatSet Set(precedes(A, B) == IsMax ? B : A);
  if (IsNum && A == B) {
    Set.add(A);
    Set.add(B);
  }
  return Set;
}

ElementOperation prepareBinary(const Meaning &M, const Freedom &Free) {
  if (M.Opcode == Instruction::FAdd || M.Opcode == Instruction::FSub)
    return prepareSum(M, Free);
  if (M.Opcode == Instruction::FMul)
    return prepareProduct(M, Free);
  const bool IsMax = M.ID == Intrinsic::maxnum || M.ID == Intrinsic::maximum;
  const double Tiny =
      Free.MayFlush || Free.Denormals.Input != DenormalMode::IEEE
          ? Free.F.SmallestNormal
          : 0;
  const bool IsNum = M.ID == Intrinsic::maxnum || M.ID == Intrinsic::minnum;
  return Formula{Free, Free,
                 [=](const double *X) {
                   FloatSet Set = extremum(X[0], X[1], IsMax, IsNum);
                   // A comparison that flushes takes these for equal.
                   if (IsNum && std::fabs(X[0]) < Tiny &&
                       std::fabs(X[1]) < Tiny) {
                     Set.add(X[0]);
                     Set.add(X[1]);
                   }
                   return Set;
                 },
                 Formula::MaySignal};
}

/// A * (1 / B), where the reciprocal is off by \p Ulps and may be flushed.
static FloatSet timesReciprocal(const Freedom &Free, double A, double B,
                                double Ulps) {
  const Format &F = Free.F;
  const Samples Reciprocal = Free.read(FloatSet::near(F, 1.0L / B, Ulps));
  return unionOver(
      Reciprocal, [&](const double *X) { return FloatSet(F.round(A * X[0])); });
}

static Formula quotient(const Meaning &M, Freedom Free) {
  const Format &F = Free.F;
  const bool Approximates = Free.Flags.approxFunc();
  double Ulps = Approximates ? approximateUlps(F) : statedUlps(M.I);
  // A quotient by a root may contract to a product with a reciprocal root.
  const bool Contracts =
      Free.Flags.allowContract() && match(M.I.getOperand(1), m_Sqrt(m_Value()));
  if (Contracts)
    Ulps += 2;
  Free.MayFlush |= Approximates;
  const bool Inverts = Approximates || Free.Flags.allowReciprocal();
  return {Free, Free,
          [=, &F](const double *X) {
            FloatSet Set(F.round(X[0] / X[1]));
            if (Ulps != 0)
              Set.add(FloatSet::near(F, (long double)X[0] / X[1], Ulps));
            if (!Inverts)
              return Set;
            const FloatSet Product =
                timesReciprocal(Free, X[0], X[1], std::max(Ulps, 1.0));
            Set.add(Product);
            if (Approximates && F.Width != 64)
              Set.Typical = Product.Typical;
            // Refining an estimate makes a NaN of a zero or an infinity.
            if (Approximates && F.Width == 64 &&
                (Set.hasInfinity() || !std::isnormal(X[1])))
              return FloatSet::anything(Set.Typical);
            return Set;
          },
          regrouping(M.I)};
}

static Formula root(const Meaning &M, Freedom Free) {
  const Format &F = Free.F;
  const double Ulps =
      Free.Flags.approxFunc() ? approximateUlps(F) : statedUlps(M.I);
  Free.MayFlush |= Free.Flags.approxFunc();
  return {Free, Free,
          [&F, Ulps](const double *X) {
            FloatSet Set(F.round(std::sqrt(X[0])));
            if (Ulps != 0)
              Set.add(FloatSet::near(F, std::sqrt((long double)X[0]), Ulps));
            return Set;
          },
          regrouping(M.I)};
}

static Formula multiplyAdd(const Meaning &M, const Freedom &Free) {
  const Format &F = Free.F;
  const unsigned Traits = regrouping(M.I) | Formula::Adds;
  if (Free.Flags.allowContract() &&
      areDotFactors(M.I.getOperand(0), M.I.getOperand(1)))
    return {Free, Free,
            [&F](const double *X) {
              return partOfDot(F, F.fma(X[0], X[1], X[2]), X[0] * X[1], X[2]);
            },
            Traits};
  if (M.ID == Intrinsic::fma && !Free.Flags.allowReassoc())
    return {Free, Free,
            [&F](const double *X) { return FloatSet(F.fma(X[0], X[1], X[2])); },
            Traits};
  const bool Fuses =
      M.ID == Intrinsic::fma || prefersFusion(Free, M.Generation);
  const bool Flushes =
      Free.MayFlush || Free.Denormals != DenormalMode::getIEEE();
  return {Free, Free,
          [=, &F, Flags = Free.Flags](const double *X) {
            const double Product = F.round(X[0] * X[1]),
                         Fused = F.fma(X[0], X[1], X[2]);
            FloatSet Set(F.round(Product + X[2]));
            if (Flushes && F.isDenormal(Product)) {
              Set.prefer(std::copysign(0.0, Product) + X[2]);
              Set.add(0.0 + X[2]);
            }
            Set.add(Fused);
            if (Fuses)
              Set.Typical = Fused;
            return Flags.noInfs() && std::isinf(Product)
                       ? FloatSet::anything(Set.Typical)
                       : Set;
          },
          Traits};
}

/// fneg, fabs and copysign change one bit, even of a NaN or a denormal.
static Scalar withSign(Scalar S, const Format &F, bool IsNegative,
                       bool IsLoose) {
  if (S.Range && S.Range->Format == F.Kind && S.Range->Low <= S.Range->High) {
    FloatRange &R = *S.Range;
    const double Far = std::max(std::fabs(R.Low), std::fabs(R.High));
    const double Near = R.Low <= 0 && R.High >= 0
                            ? 0
                            : std::min(std::fabs(R.Low), std::fabs(R.High));
    R.Low = IsNegative || IsLoose ? -Far : Near;
    R.High = IsNegative && !IsLoose ? -Near : Far;
  } else if (S.Range && S.Range->Format != F.Kind) {
    S.Range.reset();
  }
  // Where the sign stays, the operation may be dropped, and a product fused.
  if (IsLoose || S.Bits.isNegative() != IsNegative)
    S.Factors[0] = 0;
  S.Bits.setBitVal(F.Width - 1, IsNegative);
  S.Loose = (S.Loose & ~F.signBit()) | (IsLoose ? F.signBit() : 0);
  return S;
}

static Scalar negate(Scalar S, const Format &F) {
  S.Bits.flipBit(F.Width - 1);
  S.Factors[0] = -S.Factors[0];
  if (S.Range)
    S.Range = FloatRange{S.Range->Format, -S.Range->High, -S.Range->Low,
                         S.Range->HasNaNs};
  return S;
}

static Operation prepareSign(const Meaning &M, const Freedom &Free) {
  const bool Negates = M.Opcode == Instruction::FNeg;
  return elementwise(M.ID == Intrinsic::copysign ? 2 : 1, Free.F.Width,
                     [=](Elements In) {
                       const Format &F = Free.F;
                       Scalar Result;
                       if (In.size() == 2) {
                         Scalar Sign = *In[1];
                         Free.relax(Sign);
                         Result = withSign(*In[0], F, Sign.Bits.isNegative(),
                                           Sign.Loose & F.signBit());
                         Free.restrict(*In[1], Result);
                       } else {
                         Result = Negates ? negate(*In[0], F)
                                          : withSign(*In[0], F, false, false);
                       }
                       Free.relax(Result);
                       return Result;
                     });
}

/// This alone must flush where the mode does, and must make a NaN quiet.
static Operation prepareCanonicalize(const Meaning &M, const Freedom &Free) {
  const Format &F = Free.F;
  const bool MustFlush =
      Free.Denormals == DenormalMode::getPreserveSign() &&
      M.I.getFunction()->getDenormalMode(F.semantics()) == Free.Denormals;
  const Formula Fn{Free, Free, [&F, MustFlush](const double *X) {
                     return FloatSet(MustFlush && F.isDenormal(X[0])
                                         ? std::copysign(0.0, X[0])
                                         : X[0]);
                   }};
  const bool MustQuiet = isIEEEMode(*M.I.getFunction());
  return elementwise(1, F.Width, [Fn, MustQuiet](Elements In) {
    Scalar Result = Fn(In);
    if (MustQuiet && Result.Range && Result.Range->Low > Result.Range->High)
      Result.Loose &= ~Fn.Out.F.quietBit();
    return Result;
  });
}

/// The minimum, maximum, sum or product of a vector, from the first element on.
static Operation prepareReduction(const Meaning &M, const Freedom &Free,
                                  unsigned Opcode, Intrinsic::ID ID) {
  const bool HasStart = Opcode != Instruction::Call;
  const bool IsUnordered = HasStart && Free.Flags.allowReassoc();
  return [=, Step = prepareBinary({M.I, Opcode, ID, M.Generation}, Free)](
             ArrayRef<const Scalars *> Operands, Scalars &Result) {
    Scalar Total = Operands[0]->front();
    Free.relax(Total);
    for (const Scalar &S : HasStart ? ArrayRef(*Operands[1])
                                    : ArrayRef(*Operands[0]).drop_front())
      Total = Total.isPoison() || S.isPoison() ? Scalar::poison(S.width())
                                               : Step({&Total, &S});
    Result.push_back(IsUnordered && !Total.isPoison() ? Scalar::any(Total.Bits)
                                                      : Total);
  };
}

Operation prepareArithmetic(const Meaning &M) {
  const Format *Known = Format::of(M.I.getType());
  if (!Known)
    return nullptr;
  const Format &F = *Known;
  const Freedom Free(M.I, F);
  auto Integral = [&](double (*Round)(double)) {
    return Formula{Free, Free,
                   [Round](const double *X) { return FloatSet(Round(X[0])); }}
        .over(1);
  };

  switch (M.Opcode) {
  case Instruction::FNeg:
    return prepareSign(M, Free);
  case Instruction::FAdd:
  case Instruction::FSub:
  case Instruction::FMul:
    return elementwise(2, F.Width, prepareBinary(M, Free));
  case Instruction::FDiv:
    return quotient(M, Free).over(2);
  case Instruction::FRem:
    // An approximate quotient can be off by a whole number.
    return Formula{
        Free, Free,
        [](const double *X) { return FloatSet(std::fmod(X[0], X[1])); },
        Free.Flags.approxFunc() ? Formula::Unbounded : Formula::Irregular}
        .over(2);
  default:
    break;
  }

  switch (M.ID) {
  case Intrinsic::fabs:
  case Intrinsic::copysign:
    return prepareSign(M, Free);
  case Intrinsic::canonicalize:
    return prepareCanonicalize(M, Free);
  case Intrinsic::arithmetic_fence:
    return elementwise(1, F.Width, [Free](Elements In) {
      Scalar Result = *In[0];
      Result.Factors[0] = 0;
      Free.relax(Result);
      return Result;
    });
  case Intrinsic::minnum:
  case Intrinsic::maxnum:
  case Intrinsic::minimum:
  case Intrinsic::maximum:
    return elementwise(2, F.Width, prepareBinary(M, Free));
  case Intrinsic::fma:
  case Intrinsic::fmuladd:
    return multiplyAdd(M, Free).over(3);
  case Intrinsic::sqrt:
    return root(M, Free).over(1);
  case Intrinsic::floor:
    return Integral(std::floor);
  case Intrinsic::ceil:
    return Integral(std::ceil);
  case Intrinsic::trunc:
    return Integral(std::trunc);
  case Intrinsic::round:
    return Integral(std::round);
  case Intrinsic::rint:
  case Intrinsic::nearbyint:
  case Intrinsic::roundeven:
    return Integral(std::rint);
  case Intrinsic::ldexp:
    return Formula{Free, Free,
                   [&F](const double *X) {
                     return FloatSet(F.round(std::ldexp(
                         X[0], int(std::clamp(X[1], -4096.0, 4096.0)))));
                   },
                   Formula::TakesInteger | regrouping(M.I)}
        .over(2);
  case Intrinsic::vector_reduce_fadd:
    return prepareReduction(M, Free, Instruction::FAdd,
                            Intrinsic::not_intrinsic);
  case Intrinsic::vector_reduce_fmul:
    return prepareReduction(M, Free, Instruction::FMul,
                            Intrinsic::not_intrinsic);
  case Intrinsic::vector_reduce_fmin:
    return prepareReduction(M, Free, Instruction::Call, Intrinsic::minnum);
  case Intrinsic::vector_reduce_fmax:
    return prepareReduction(M, Free, Instruction::Call, Intrinsic::maxnum);
  case Intrinsic::vector_reduce_fminimum:
    return prepareReduction(M, Free, Instruction::Call, Intrinsic::minimum);
  case Intrinsic::vector_reduce_fmaximum:
    return prepareReduction(M, Free, Instruction::Call, Intrinsic::maximum);
  default:
    return nullptr;
  }
}

} // namespace llvm::wavefold::validate
