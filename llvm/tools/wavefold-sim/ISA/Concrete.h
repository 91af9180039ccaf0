//===- Concrete.h - The value domain of plain numbers -----------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The domain that Semantics/Types.h asks for, on 64-bit integers. The common
/// float cases use the host's IEEE arithmetic, and the rest APFloat.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_WAVEFOLD_SIM_ISA_CONCRETE_H
#define LLVM_TOOLS_WAVEFOLD_SIM_ISA_CONCRETE_H

#include "Wavefold/Semantics/FloatBits.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

namespace llvm::wavefold::sim {

struct Word {
  uint64_t Bits;
  Word(uint64_t Bits) : Bits(Bits) {}
};

inline Word operator+(Word A, Word B) { return A.Bits + B.Bits; }
inline Word operator-(Word A, Word B) { return A.Bits - B.Bits; }
inline Word operator*(Word A, Word B) { return A.Bits * B.Bits; }
inline Word operator&(Word A, Word B) { return A.Bits & B.Bits; }
inline Word operator|(Word A, Word B) { return A.Bits | B.Bits; }
inline Word operator^(Word A, Word B) { return A.Bits ^ B.Bits; }
inline Word operator<<(Word A, Word B) { return A.Bits << B.Bits; }
inline Word operator>>(Word A, Word B) { return A.Bits >> B.Bits; }
inline Word operator==(Word A, Word B) { return A.Bits == B.Bits; }
inline Word operator!=(Word A, Word B) { return A.Bits != B.Bits; }
inline Word operator<(Word A, Word B) { return A.Bits < B.Bits; }
inline Word operator<=(Word A, Word B) { return A.Bits <= B.Bits; }
inline Word operator>(Word A, Word B) { return A.Bits > B.Bits; }
inline Word operator>=(Word A, Word B) { return A.Bits >= B.Bits; }
inline Word operator&&(Word A, Word B) { return A.Bits && B.Bits; }
inline Word operator||(Word A, Word B) { return A.Bits || B.Bits; }
inline Word operator~(Word A) { return ~A.Bits; }
inline Word operator!(Word A) { return !A.Bits; }

inline Word choose(Word Cond, Word A, Word B) { return Cond.Bits ? A : B; }
inline Word signedLess(Word A, Word B) {
  return int64_t(A.Bits) < int64_t(B.Bits);
}
inline Word signedShift(Word A, Word Count) {
  return int64_t(A.Bits) >> Count.Bits;
}
inline Word countOnes(Word A) { return llvm::popcount(A.Bits); }
inline Word leadingZeros(Word A) { return countl_zero(A.Bits); }
inline Word trailingZeros(Word A) { return countr_zero(A.Bits); }
inline Word reversed(Word A) { return reverseBits(A.Bits); }

/// The exact value of a float of any type.
double toDouble(sem::Type Ty, Word A);
/// Rounds \p X to a float of type \p Ty.
Word fromDouble(sem::Type Ty, double X,
                RoundingMode Round = RoundingMode::NearestTiesToEven);

Word scaleFloat(sem::Type Ty, Word A, Word Exp, RoundingMode Round);
Word scaledFma(sem::Type Ty, Word A, Word B, Word C, Word Exp,
               RoundingMode Round);
Word roundFloat(sem::Type Ty, Word A, RoundingMode Round);
Word floatToInt(sem::Type Ty, Word A);
Word approximate(sem::Function Fn, sem::Type Ty, Word A);

inline Word convertFloat(sem::Type From, sem::Type To, Word A,
                         RoundingMode Round) {
  return fromDouble(To, toDouble(From, A), Round);
}
inline Word intToFloat(sem::Type Ty, Word A, RoundingMode Round) {
  return fromDouble(Ty, double(int64_t(A.Bits)), Round);
}

// Nearly all arithmetic is f32 rounded to nearest, so that case is inline.
namespace detail {
Word add(sem::Type Ty, Word A, Word B, RoundingMode Round);
Word mul(sem::Type Ty, Word A, Word B, RoundingMode Round);
Word fma(sem::Type Ty, Word A, Word B, Word C, RoundingMode Round);

inline bool isPlainF32(sem::Type Ty, RoundingMode Round) {
  return Ty == sem::F32 && Round == RoundingMode::NearestTiesToEven;
}
inline float asFloat(Word A) { return bit_cast<float>(uint32_t(A.Bits)); }
inline Word fromFloat(float X) {
  return __builtin_isnan(X) ? uint32_t(sem::quietNaN(sem::F32))
                            : bit_cast<uint32_t>(X);
}
} // namespace detail

inline Word addFloat(sem::Type Ty, Word A, Word B, RoundingMode Round) {
  using namespace detail;
  return isPlainF32(Ty, Round) ? fromFloat(asFloat(A) + asFloat(B))
                               : add(Ty, A, B, Round);
}

inline Word mulFloat(sem::Type Ty, Word A, Word B, RoundingMode Round) {
  using namespace detail;
  return isPlainF32(Ty, Round) ? fromFloat(asFloat(A) * asFloat(B))
                               : mul(Ty, A, B, Round);
}

inline Word fmaFloat(sem::Type Ty, Word A, Word B, Word C, RoundingMode Round) {
  using namespace detail;
  if (isPlainF32(Ty, Round)) {
    // The product is exact as a double. Rounding the sum twice only matters if
    // the first rounding lands on a tie of the second, or among denormals.
    double Sum = double(asFloat(A)) * asFloat(B) + asFloat(C);
    if (LLVM_LIKELY((bit_cast<uint64_t>(Sum) & 0x1fffffff) != 0x10000000 &&
                    __builtin_fabs(Sum) >= 0x1p-126))
      return bit_cast<uint32_t>(float(Sum));
  }
  return detail::fma(Ty, A, B, C, Round);
}

} // namespace llvm::wavefold::sim

#endif // LLVM_TOOLS_WAVEFOLD_SIM_ISA_CONCRETE_H
