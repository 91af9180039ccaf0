//===- Numbers.h - Makes up operands ----------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Random bits miss a fault that needs one exact operand. So most numbers are
/// near an edge of some width, near a constant of the function, or related to
/// the operand before them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_CHECK_NUMBERS_H
#define LLVM_LIB_VALIDATE_CHECK_NUMBERS_H

#include "Sim/Support.h"
#include "Validate/Check/Source.h"
#include "llvm/ADT/APFloat.h"

namespace llvm::wavefold::validate {

/// Random choices that repeat on every host.
class Dice {
public:
  explicit Dice(uint64_t Seed) : State(Seed) {}

  uint64_t next() { return State = sim::mix(State, 0); }
  uint64_t below(uint64_t Bound) { return next() % Bound; }
  bool chance(unsigned Percent) { return below(100) < Percent; }
  template <class T> T pick(std::initializer_list<T> Choices) {
    return Choices.begin()[below(Choices.size())];
  }
  template <class Range> const auto &pickFrom(const Range &Choices) {
    return Choices[below(std::size(Choices))];
  }
  APInt bits(unsigned Width);

private:
  uint64_t State;
};

/// What kind of numbers a buffer or an argument gets.
struct Mood {
  /// Same is always Bound, Tiny is from 1 to Bound, and Small is at most Bound
  /// or, as an argument, a plausible size. Real kernels need such sizes and
  /// indices to get anywhere.
  enum IntegerKind : uint8_t {
    Same,
    Tiny,
    Small,
    RandomBits,
    AnyInteger
  } Integers;
  uint64_t Bound;
  /// Unit is from 0 to 1, and Moderate of both signs and many sizes.
  enum FloatKind : uint8_t { Unit, Moderate, AnyFloat } Floats;

  static Mood wild() { return {AnyInteger, 0, AnyFloat}; }
};

/// The numbers that matter to some functions.
class Numbers {
public:
  explicit Numbers(const GlobalSet &Functions);

  /// \p Before has the last operands that the work-item got, the latest first.
  APInt draw(Type *Ty, const Mood &How, ArrayRef<APInt> Before, Dice &D) const;
  /// A plausible size or count.
  uint64_t size(Dice &D) const;

private:
  void collect(const Constant &C, bool IsCompared);
  unsigned innerWidth(unsigned Width, Dice &D) const;
  APInt edge(unsigned Width, Dice &D) const;
  APInt related(const APInt &Other, Dice &D) const;
  APInt anyInteger(unsigned Width, ArrayRef<APInt> Before, Dice &D) const;
  APInt anyFloat(const fltSemantics &Format, ArrayRef<APInt> Before,
                 Dice &D) const;

  std::vector<APInt> Integers;
  std::vector<APFloat> Floats;
  /// The small integers that something is compared with.
  std::vector<uint64_t> Compared;
  /// The widths of the types, masks and shifts.
  std::vector<unsigned> Widths;
  /// The float formats, which an integer may be the bits of.
  SmallVector<const fltSemantics *> Formats;
};

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_CHECK_NUMBERS_H
