//===- MathFunctions.cpp - Functions with a tolerance ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The generic intrinsics such as llvm.exp, and the math functions of OpenCL.
/// The reference is the host's library in long double. The tolerances are those
/// of OpenCL's full profile.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Floats/Families.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Instructions.h"

namespace llvm::wavefold::validate {
using Real = long double;

static constexpr Real Pi = 3.14159265358979323846264338327950288L;

static Real power(Real X, Real Y) {
  // glibc 2.36 gives infinity for powl(-inf, -2^63).
  return std::pow(std::fmod(Y, 2) == 0 ? std::fabs(X) : X, Y);
}

static Real powr(Real X, Real Y) {
  const bool IsInvalid = X < 0 || std::isnan(X) || std::isnan(Y) ||
                         (Y == 0 && (X == 0 || std::isinf(X))) ||
                         (X == 1 && std::isinf(Y));
  return IsInvalid ? NAN : std::pow(std::fabs(X), Y);
}

static Real rootn(Real X, Real N) {
  const bool IsOdd = std::fmod(N, 2) != 0;
  if (N == 0 || (X < 0 && !IsOdd))
    return NAN;
  const Real Magnitude = std::pow(std::fabs(X), 1 / N);
  return IsOdd ? std::copysign(Magnitude, X) : Magnitude;
}

static Real sinpi(Real X) {
  Real Turns = std::remainder(X, 2);
  if (std::fabs(Turns) > 0.5)
    Turns = std::copysign(1, Turns) - Turns;
  return Turns == 0 ? std::copysign(0, X) : std::sin(Pi * Turns);
}

static Real cospi(Real X) {
  return sinpi(0.5 - std::fabs(std::remainder(X, 2)));
}

namespace {
struct MathFunction {
  StringLiteral Name;
  unsigned Arity;
  Real (*Exact)(Real, Real);
  /// For float and double, and for the 16-bit formats.
  double Ulps, NarrowUlps;
  unsigned Traits;
  Intrinsic::ID ID = Intrinsic::not_intrinsic;
};
} // namespace

#define OF_X(EXPRESSION) 1, [](Real X, Real) -> Real { return EXPRESSION; }
#define OF_XY(EXPRESSION) 2, [](Real X, Real Y) -> Real { return EXPRESSION; }
static constexpr unsigned Monotonic = 0, Irregular = Formula::Irregular,
                          ByInteger =
                              Formula::Irregular | Formula::TakesInteger;

static constexpr MathFunction MathFunctions[] = {
    {"exp", OF_X(std::exp(X)), 3, 2, Monotonic, Intrinsic::exp},
    {"exp2", OF_X(std::exp2(X)), 3, 2, Monotonic, Intrinsic::exp2},
    {"exp10", OF_X(std::pow(10.0L, X)), 3, 2, Monotonic, Intrinsic::exp10},
    {"expm1", OF_X(std::expm1(X)), 3, 2, Monotonic},
    {"log", OF_X(std::log(X)), 3, 2, Monotonic, Intrinsic::log},
    {"log2", OF_X(std::log2(X)), 3, 2, Monotonic, Intrinsic::log2},
    {"log10", OF_X(std::log10(X)), 3, 2, Monotonic, Intrinsic::log10},
    {"log1p", OF_X(std::log1p(X)), 2, 2, Irregular},
    {"pow", OF_XY(power(X, Y)), 16, 4, Irregular, Intrinsic::pow},
    {"pown", OF_XY(std::pow(X, Y)), 16, 4, ByInteger, Intrinsic::powi},
    {"powr", OF_XY(powr(X, Y)), 16, 4, Irregular},
    {"rootn", OF_XY(rootn(X, Y)), 16, 4, ByInteger},
    {"sqrt", OF_X(std::sqrt(X)), 3, 1, Monotonic},
    {"rsqrt", OF_X(1 / std::sqrt(X)), 2, 1, Monotonic},
    {"cbrt", OF_X(std::cbrt(X)), 2, 2, Monotonic},
    {"hypot", OF_XY(std::hypot(X, Y)), 4, 2, Monotonic},
    {"recip", OF_X(1 / X), 2.5, 1, Monotonic},
    {"divide", OF_XY(X / Y), 2.5, 1, Monotonic},
    {"sin", OF_X(std::sin(X)), 4, 2, Irregular, Intrinsic::sin},
    {"cos", OF_X(std::cos(X)), 4, 2, Irregular, Intrinsic::cos},
    {"tan", OF_X(std::tan(X)), 5, 2, Irregular, Intrinsic::tan},
    {"sinpi", OF_X(sinpi(X)), 4, 2, Irregular},
    {"cospi", OF_X(cospi(X)), 4, 2, Irregular},
    {"tanpi", OF_X(sinpi(X) / cospi(X)), 6, 2, Irregular},
    {"asin", OF_X(std::asin(X)), 4, 2, Irregular, Intrinsic::asin},
    {"acos", OF_X(std::acos(X)), 4, 2, Irregular, Intrinsic::acos},
    {"atan", OF_X(std::atan(X)), 5, 2, Monotonic, Intrinsic::atan},
    {"atan2", OF_XY(std::atan2(X, Y)), 6, 2, Irregular},
    {"asinpi", OF_X(std::asin(X) / Pi), 5, 2, Irregular},
    {"acospi", OF_X(std::acos(X) / Pi), 5, 2, Irregular},
    {"atanpi", OF_X(std::atan(X) / Pi), 5, 2, Monotonic},
    {"atan2pi", OF_XY(std::atan2(X, Y) / Pi), 6, 2, Irregular},
    {"sinh", OF_X(std::sinh(X)), 4, 2, Monotonic, Intrinsic::sinh},
    {"cosh", OF_X(std::cosh(X)), 4, 2, Monotonic, Intrinsic::cosh},
    {"tanh", OF_X(std::tanh(X)), 5, 2, Monotonic, Intrinsic::tanh},
    {"asinh", OF_X(std::asinh(X)), 4, 2, Monotonic},
    {"acosh", OF_X(std::acosh(X)), 4, 2, Irregular},
    {"atanh", OF_X(std::atanh(X)), 5, 2, Irregular},
    {"erf", OF_X(std::erf(X)), 16, 4, Monotonic},
    {"erfc", OF_X(std::erfc(X)), 16, 4, Monotonic},
    {"tgamma", OF_X(std::tgamma(X)), 16, 4, Irregular},
    {"fdim", OF_XY(std::fdim(double(X), double(Y))), 0, 0, Irregular},
    {"remainder", OF_XY(std::remainder(X, Y)), 0, 0, Irregular},
    {"logb", OF_X(std::logb(X)), 0, 0, Monotonic},
};
#undef OF_X
#undef OF_XY

/// The hardware's sine and cosine take turns, so the rounding of the angle
/// makes an absolute error that grows with it.
static Operation prepareWave(const MathFunction &Fn, const Freedom &Free) {
  const Format &F = Free.F;
  return elementwise(1, F.Width, [=, &F, &Fn](Elements In) {
    const Samples All = Free.read(boundsOf(*In[0], F));
    // The slope is at most 1.
    const FloatSet Angle = All.bounds();
    const double Spread = All.IsComplete ? 0 : Angle.High - Angle.Low;
    FloatSet Set = unionOver(All, [&](const double *X) {
      const double Error =
          Spread + (std::fabs(X[0]) + 4) / double(F.quietBit());
      FloatSet Near =
          FloatSet::near(F, Fn.Exact(X[0], 0), Fn.Ulps, std::min(Error, 2.0));
      const double Turns = F.round(X[0] * F.round(0.5 / Pi));
      const double Likely = F.round(
          Fn.ID == Intrinsic::sin ? sinpi(2.0L * Turns) : cospi(2.0L * Turns));
      if (Near.has(Likely))
        Near.Typical = Likely;
      if (Near.hasNumbers()) {
        Near.Low = std::max(Near.Low, -1.0);
        Near.High = std::min(Near.High, 1.0);
      }
      return Near;
    });
    Scalar Result = Free.write(Set, maySignal(*In[0], F));
    Free.restrict(*In[0], Result);
    return Result;
  });
}

static Operation prepareFunction(const Instruction &I, const MathFunction &Fn,
                                 const Format &F, unsigned Traits) {
  Freedom Free(I, F);
  double Ulps =
             std::max(F.Width == 16 ? Fn.NarrowUlps : Fn.Ulps, statedUlps(I)),
         Absolute = 0;
  if (Free.Flags.approxFunc()) {
    Free.MayFlush = true;
    Ulps = approximateUlps(F);
    // Near its zero, only the absolute error of an estimate is small.
    if (Fn.Name.starts_with("log"))
      Absolute = 2.0 / double(F.quietBit());
  }
  Traits |= Fn.Traits | Formula::MaySignal | regrouping(I);
  // The laws of powers do not hold for a negative base.
  if (Fn.Traits & Irregular && mayRegroup(I))
    Traits |= Formula::Unbounded;
  // OpenCL's relaxed math leaves the power of 0 to 0 undefined.
  const bool IsRelaxedPower = Fn.Name.starts_with("pow") &&
                              Free.Flags.approxFunc() && Free.Flags.noNaNs() &&
                              Free.Flags.noInfs();
  return Formula{Free, Free,
                 [=, &F, &Fn](const double *X) {
                   if (IsRelaxedPower && X[0] == 0 && X[1] == 0)
                     return FloatSet::anything(1);
                   return FloatSet::near(F, Fn.Exact(X[0], X[1]), Ulps,
                                         Absolute);
                 },
                 Traits}
      .over(Fn.Arity);
}

Operation prepareMathIntrinsic(const Meaning &M) {
  const Format *F = Format::of(M.I.getType());
  const auto *Fn = find_if(
      MathFunctions, [&](const MathFunction &Fn) { return Fn.ID == M.ID; });
  if (!F || M.ID == Intrinsic::not_intrinsic || Fn == std::end(MathFunctions))
    return nullptr;
  if (M.ID == Intrinsic::sin || M.ID == Intrinsic::cos)
    return prepareWave(*Fn, Freedom(M.I, *F));
  if (M.ID != Intrinsic::powi)
    return prepareFunction(M.I, *Fn, *F, 0);

  // powi may be any chain of products, each of which is rounded, and a negative
  // power the reciprocal of one that overflowed or underflowed.
  const Freedom Free(M.I, *F);
  const double Ulps = Free.Flags.approxFunc() ? approximateUlps(*F) : Fn->Ulps;
  return Formula{Free, Free,
                 [F, Ulps](const double *X) {
                   const Real Exact = std::pow(Real(X[0]), Real(X[1]));
                   const double Error = Ulps + 2 * std::fabs(X[1]);
                   FloatSet Set = FloatSet::near(*F, Exact, Error);
                   const bool IsOutOfRange =
                       X[1] < 0 && std::isfinite(X[0]) && X[0] != 0 &&
                       (std::fabs(Exact) < F->SmallestNormal * 4 ||
                        std::fabs(Exact) > F->Largest / 8);
                   if (IsOutOfRange) {
                     Set.add(std::copysign(std::fabs(Exact) < 1 ? 0 : INFINITY,
                                           Set.Typical));
                     Set.add(F->round(double(Exact / 2)));
                   }
                   return Error > double(F->quietBit()) / 4 &&
                                  std::fabs(X[0]) != 1 &&
                                  std::isfinite(Exact) && Exact != 0
                              ? FloatSet::anything(Set.Typical)
                              : Set;
                 },
                 Fn->Traits | Formula::MaySignal | regrouping(M.I) |
                     (mayRegroup(M.I) ? Formula::Unbounded : 0)}
      .over(2);
}

/// The name in a mangled name of a function outside any namespace, or nothing.
static StringRef plainName(StringRef Mangled) {
  size_t Length = 0;
  if (!Mangled.consume_front("_Z") || Mangled.consumeInteger(10, Length))
    return {};
  return Mangled.take_front(Length);
}

/// Whether the arguments are \p Arity floats like the result, or scalars of its
/// element, but for an integer at the end.
static bool hasSignature(const CallBase &Call, unsigned Arity,
                         bool TakesInteger) {
  Type *Ty = Call.getType();
  return Call.arg_size() == Arity && Call.getArgOperand(0)->getType() == Ty &&
         all_of(Call.args(), [&](const Use &Arg) {
           const bool IsInteger =
               TakesInteger && Arg.getOperandNo() == Arity - 1;
           const Type *Wanted =
               IsInteger
                   ? Ty->getWithNewType(Type::getInt32Ty(Ty->getContext()))
                   : Ty;
           return Arg->getType() == Wanted ||
                  Arg->getType() == Wanted->getScalarType();
         });
}

Operation prepareOpenCLFunction(const CallBase &Call, unsigned Generation) {
  const Function *Callee = Call.getCalledFunction();
  const Format *F = Format::of(Call.getType());
  if (!Callee || !Callee->isDeclaration() || !F)
    return nullptr;
  StringRef Name = plainName(Callee->getName());

  using Exact = std::pair<Intrinsic::ID, unsigned>;
  const auto [ID, Arity] = StringSwitch<Exact>(Name)
                               .Case("fabs", {Intrinsic::fabs, 1})
                               .Case("floor", {Intrinsic::floor, 1})
                               .Case("ceil", {Intrinsic::ceil, 1})
                               .Case("trunc", {Intrinsic::trunc, 1})
                               .Case("rint", {Intrinsic::rint, 1})
                               .Case("round", {Intrinsic::round, 1})
                               .Case("copysign", {Intrinsic::copysign, 2})
                               .Case("fmin", {Intrinsic::minnum, 2})
                               .Case("fmax", {Intrinsic::maxnum, 2})
                               .Case("ldexp", {Intrinsic::ldexp, 2})
                               .Case("fmod", {Intrinsic::not_intrinsic, 2})
                               .Case("fma", {Intrinsic::fma, 3})
                               .Case("mad", {Intrinsic::fmuladd, 3})
                               .Default({Intrinsic::not_intrinsic, 0});
  if (Arity != 0) {
    const unsigned Opcode =
        Name == "fmod" ? Instruction::FRem : Instruction::Call;
    return hasSignature(Call, Arity, ID == Intrinsic::ldexp)
               ? prepareArithmetic({Call, Opcode, ID, Generation})
               : nullptr;
  }

  // OpenCL leaves the range and the error of a native function to the device,
  // and those of a half function beyond some range.
  const bool IsLoose =
      Name.consume_front("native_") || Name.consume_front("half_");
  const auto *Fn = find_if(
      MathFunctions, [&](const MathFunction &Fn) { return Fn.Name == Name; });
  if (Fn == std::end(MathFunctions) ||
      !hasSignature(Call, Fn->Arity, Fn->Traits & Formula::TakesInteger))
    return nullptr;
  return prepareFunction(Call, *Fn, *F, IsLoose ? Formula::Unbounded : 0);
}

} // namespace llvm::wavefold::validate
