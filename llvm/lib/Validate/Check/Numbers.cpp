//===- Numbers.cpp - Makes up operands ------------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The distributions of integers and floats.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Numbers.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include <cmath>

namespace llvm::wavefold::validate {

constexpr RoundingMode Nearest = RoundingMode::NearestTiesToEven;
constexpr size_t MostConstants = 256;

APInt Dice::bits(unsigned Width) {
  SmallVector<uint64_t, 4> Parts(APInt::getNumWords(Width));
  for (uint64_t &Part : Parts)
    Part = next();
  return {Width, Parts};
}

template <class List, class T> static void remember(List &All, const T &New) {
  if (All.size() < MostConstants && !is_contained(All, New))
    All.push_back(New);
}

void Numbers::collect(const Constant &C, bool IsCompared) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(C.getType())) {
    for (unsigned N = 0; N < Vector->getNumElements(); ++N)
      if (const Constant *Element = C.getAggregateElement(N))
        collect(*Element, IsCompared);
    return;
  }
  if (const auto *Float = dyn_cast<ConstantFP>(&C);
      Float && Floats.size() < MostConstants)
    Floats.push_back(Float->getValue());
  const auto *Integer = dyn_cast<ConstantInt>(&C);
  if (!Integer || Integer->getBitWidth() == 1)
    return;
  const APInt &Value = Integer->getValue();
  remember(Integers, Value.sextOrTrunc(128));
  if (IsCompared && Value.getActiveBits() <= 16)
    remember(Compared, Value.getZExtValue());
  if (Value.isShiftedMask())
    remember(Widths, Value.popcount());
  if (!Value.isZero() && Value.ult(Value.getBitWidth()))
    remember(Widths, Value.getBitWidth() - Value.getZExtValue());
}

Numbers::Numbers(const GlobalSet &Functions) : Widths{8, 16, 23, 24, 32} {
  for (const GlobalValue *G : Functions)
    if (const auto *F = dyn_cast<Function>(G))
      for (const Instruction &I : instructions(F)) {
        Type *Ty = I.getType()->getScalarType();
        if (Ty->isIntegerTy() && !Ty->isIntegerTy(1))
          remember(Widths, Ty->getIntegerBitWidth());
        if (Ty->isFloatingPointTy())
          remember(Formats, &Ty->getFltSemantics());
        for (const Value *Operand : I.operands())
          if (isa<ConstantData, ConstantVector>(Operand))
            collect(*cast<Constant>(Operand), isa<ICmpInst, SwitchInst>(I));
      }
}

uint64_t Numbers::size(Dice &D) const {
  const unsigned Choice = D.below(100);
  if (Choice < 30)
    return D.below(5);
  if (Choice < 55)
    return 5 + D.below(12);
  if (Choice < 80 && !Compared.empty())
    return D.pickFrom(Compared) + D.pick({0, 0, 1, -1});
  return D.pick({31, 32, 33, 63, 64, 65, 100, 128, 255, 256, 1000, 4099});
}

unsigned Numbers::innerWidth(unsigned Width, Dice &D) const {
  const unsigned Inner = D.pickFrom(Widths) + D.pick({0, 0, 0, 0, 1, -1});
  return Inner && Inner <= Width && D.chance(75) ? Inner : 1 + D.below(Width);
}

/// Zero or a limit of the width, or a neighbour.
APInt Numbers::edge(unsigned Width, Dice &D) const {
  APInt Value = D.chance(50) ? APInt::getSignMask(Width) : APInt(Width, 0);
  return Value += APInt(64, D.pick<int64_t>({0, 0, 0, -1, -1, -1, 1, 1, -2, 2}))
                      .sextOrTrunc(Width);
}

APInt Numbers::related(const APInt &Other, Dice &D) const {
  const unsigned Width = Other.getBitWidth();
  APInt Step = APInt(64, D.pick<int64_t>({0, 0, 1, -1})).sextOrTrunc(Width);
  const APInt Top = D.chance(50)
                        ? APInt::getLowBitsSet(Width, innerWidth(Width, D))
                        : D.bits(innerWidth(Width, D)).zext(Width);
  switch (D.below(6)) {
  case 0:
    return Other + Step;
  case 1:
    return -Other + Step;
  case 2:
    // The sum just overflows some width.
    return Top - Other + Step;
  default:
    break;
  }
  // Near a multiple, or near a factor: the quotient is then almost an integer.
  if (Other.isZero())
    return Step;
  if (D.chance(50))
    return Top - Top.urem(Other) + Step;
  return Other.udiv(D.bits(1 + D.below(Width)).zext(Width) | 1) + Step;
}

APInt Numbers::anyInteger(unsigned Width, ArrayRef<APInt> Before,
                          Dice &D) const {
  // Puts a field in the low or the high bits, and fills the rest.
  auto Place = [&](const APInt &Inner) {
    const unsigned Spare = Width - Inner.getBitWidth(), Fill = D.below(8);
    if (Fill < 5)
      return Fill < 3 ? Inner.sext(Width) : Inner.zext(Width);
    APInt Whole = Fill == 7 ? APInt(Width, 0) : D.bits(Width);
    Whole.insertBits(Inner, Fill == 5 ? 0 : Spare);
    return Whole;
  };
  const unsigned Choice = D.below(100);
  if (Choice < 15)
    return edge(Width, D);
  if (Choice < 30)
    return Place(edge(innerWidth(Width, D), D));
  if (Choice < 42 && !Integers.empty()) {
    const APInt &Value = D.pickFrom(Integers);
    return ((D.chance(85) ? Value : -Value) +
            APInt(128, D.pick<int64_t>({0, 0, 1, -1}), /*isSigned=*/true))
        .sextOrTrunc(Width);
  }
  if (Choice < 54 && !Before.empty())
    return related(D.pickFrom(Before).sextOrTrunc(Width), D);
  if (Choice < 62)
    return APInt(64, D.below(D.pick({4u, 17u, Width + 2}))).zextOrTrunc(Width);
  if (Choice < 74)
    return Place(D.bits(innerWidth(Width, D)));
  APInt Value = D.bits(Width);
  if (Choice < 84) {
    const unsigned Part = D.pick({8, 8, 16, 32});
    for (unsigned At = 0; At + Part <= Width; At += Part)
      if (D.chance(70))
        Value.insertBits(edge(Part, D), At);
  } else if (Choice < 90 && !Formats.empty()) {
    const fltSemantics &Format = *D.pickFrom(Formats);
    const unsigned Part = APFloat::getSizeInBits(Format);
    for (unsigned At = 0; At + Part <= Width; At += Part)
      Value.insertBits(anyFloat(Format, {}, D), At);
  }
  return Value;
}

static APFloat convertTo(const fltSemantics &Format, APFloat Value) {
  bool IsInexact = false;
  Value.convert(Format, Nearest, &IsInexact);
  return Value;
}

static double fraction(Dice &D) { return double(D.next() >> 11) * 0x1p-53; }

static APFloat moderate(const fltSemantics &Format, Dice &D) {
  const double Scale =
      D.pick({0x1p-10, 0.125, 1.0, 2.0, 4.0, 16.0, 256.0, 16384.0});
  return convertTo(Format,
                   APFloat(fraction(D) * (D.chance(50) ? Scale : -Scale)));
}

static APFloat special(const fltSemantics &Format, Dice &D) {
  switch (D.below(12)) {
  case 0:
  case 1:
  case 2:
    return APFloat::getZero(Format);
  case 3:
    return APFloat::getSmallest(Format);
  case 4:
    return APFloat::getSmallestNormalized(Format);
  case 5:
    return APFloat::getLargest(Format);
  case 6:
  case 7:
    return APFloat::getInf(Format);
  case 8:
    return APFloat::getNaN(Format, false, D.chance(50) ? 0 : D.next());
  case 9:
    return D.chance(50) ? APFloat::getSNaN(Format) : APFloat::getQNaN(Format);
  default:
    return APFloat(Format, 1);
  }
}

APInt Numbers::anyFloat(const fltSemantics &Format, ArrayRef<APInt> Before,
                        Dice &D) const {
  const unsigned Width = APFloat::getSizeInBits(Format),
                 Mantissa = APFloat::semanticsPrecision(Format) - 1;
  // Either sign, and now and then a neighbour.
  auto Near = [&](const APFloat &Exact) {
    APFloat Value = convertTo(Format, Exact);
    if (D.chance(25) && !Value.isNaN())
      Value.next(D.chance(50));
    return (D.chance(40) ? -Value : Value).bitcastToAPInt();
  };
  const unsigned Choice = D.below(100);
  if (Choice < 22) {
    const APFloat Value = special(Format, D);
    return Value.isNaN() ? (D.chance(40) ? -Value : Value).bitcastToAPInt()
                         : Near(Value);
  }
  if (Choice < 26 && !Formats.empty())
    return Near(special(*D.pickFrom(Formats), D));
  if (Choice < 36 && !Floats.empty())
    return Near(D.pickFrom(Floats));
  if (Choice < 46 && !Before.empty() &&
      all_of(
          Before, [&](const APInt &X) { return X.getBitWidth() == Width; })) {
    // The same, the inverse, or what an fma then cancels.
    const APFloat Last(Format, Before.front());
    return Near(D.chance(50)   ? APFloat(Format, D.pickFrom(Before))
                : D.chance(30) ? APFloat(Format, 1) / Last
                               : Last * APFloat(Format, Before.back()));
  }
  if (Choice < 56)
    return Near(APFloat(0.5 * double(D.below(D.pick({8, 64, 600})))));
  if (Choice < 63)
    return Near(APFloat(std::ldexp(1.0, innerWidth(66, D) - D.below(2)) -
                        D.pick({0.0, 0.0, 0.5, 1.0})));
  if (Choice < 78)
    return moderate(Format, D).bitcastToAPInt();
  APInt Bits =
      D.chance(50) ? D.bits(Width) : moderate(Format, D).bitcastToAPInt();
  if (Choice < 90) {
    // Few digits, and perhaps a last one: a tie for a narrower format, or
    // nearly.
    const unsigned Kept = std::min<unsigned>(
        Mantissa, D.chance(50) ? D.pick({8, 11, 24}) : D.below(Mantissa));
    Bits.clearLowBits(Mantissa - Kept);
    return Bits +
           APInt(Width, D.pick<int64_t>({0, 0, 1, -1}), /*isSigned=*/true);
  }
  if (Choice < 94) {
    // A denormal, or the smallest or largest exponents.
    const unsigned Size = Width - 1 - Mantissa;
    const APInt Exponent(Size, D.below(Mantissa / 2));
    Bits.insertBits(D.chance(40)   ? APInt(Size, 0)
                    : D.chance(50) ? Exponent
                                   : ~Exponent - 1,
                    Mantissa);
    return Bits;
  }
  return D.bits(Width);
}

APInt Numbers::draw(Type *Ty, const Mood &How, ArrayRef<APInt> Before,
                    Dice &D) const {
  if (Ty->isFloatingPointTy()) {
    const fltSemantics &Format = Ty->getFltSemantics();
    if (How.Floats == Mood::AnyFloat)
      return anyFloat(Format, Before, D);
    return (How.Floats == Mood::Unit ? convertTo(Format, APFloat(fraction(D)))
                                     : moderate(Format, D))
        .bitcastToAPInt();
  }
  const unsigned Width = Ty->getIntegerBitWidth();
  if (How.Integers == Mood::RandomBits || Width == 1)
    return D.bits(Width);
  if (How.Integers == Mood::AnyInteger)
    return anyInteger(Width, Before, D);
  return APInt(64, How.Integers == Mood::Same   ? How.Bound
                   : How.Integers == Mood::Tiny ? 1 + D.below(How.Bound)
                                                : D.below(How.Bound + 1))
      .sextOrTrunc(Width);
}

} // namespace llvm::wavefold::validate
