//===- Modifiers.h - Source and result modifiers ----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One lane of an instruction is, in this order: readSource on each source, the
/// instruction's function on a Lane built from makeContext, finishResult, and
/// placeResult.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ISA_SEMANTICS_MODIFIERS_H
#define LLVM_LIB_ISA_SEMANTICS_MODIFIERS_H

#include "FloatBits.h"

namespace llvm::wavefold::sem {

/// The default reads an operand as it is.
struct SourceModifiers {
  /// The field that SDWA or op_sel picks. Width 0 is that of the element type.
  uint8_t Offset = 0, Width = 0;
  bool Sext = false, Abs = false, Neg = false;
  /// The field is an f16, to be widened: see MixedPrecision.
  bool FromHalf = false;
  /// For the high element of a pair: op_sel_hi is clear; neg_hi is set.
  bool HighFromLow = false, NegHigh = false;

  bool any() const {
    return Offset || Width || Abs || Neg || FromHalf || HighFromLow || NegHigh;
  }
};

/// What becomes of the destination's bits outside the written field, in the
/// order of SDWA's dst_unused.
enum class Unused : uint8_t { Zero, Sext, Preserve };

struct ResultModifiers {
  bool Clamp = false;
  /// 1 doubles, 2 quadruples and 3 halves the result.
  uint8_t OMod = 0;
  /// The field that is written. Width 0 is that of the type.
  uint8_t Offset = 0, Width = 0;
  Unused Rest = Unused::Zero;
};

struct Modifiers {
  SourceModifiers Src[3];
  ResultModifiers Dst;
  uint8_t SignedSources = 0;
  bool TieSetsFlag = false, HasUnsignedZero8 = false;
};

inline Context makeContext(const Signature &Sig, const Modifiers &Mods,
                           Mode M) {
  Type DstTy = elementOf(Sig.Dst);
  return {elementOf(Sig.Src[0]), DstTy,
          M.rounding(DstTy),     M.isIEEE(),
          Mods.Dst.Clamp,        Mods.SignedSources,
          Mods.TieSetsFlag,      Mods.HasUnsignedZero8};
}

inline bool flushesSource(const Signature &Sig, Type Ty, Mode M) {
  return isFloat(Ty) && !Sig.has(KeepsDenormals) &&
         (Sig.has(FlushesDenormals) || M.flushesSources(Ty));
}

inline bool flushesResult(const Signature &Sig, Mode M) {
  Type Ty = elementOf(Sig.Dst);
  return isFloat(Ty) && (Sig.has(FlushesDenormals) || M.flushesResults(Ty));
}

/// Whether readSource changes a register's value.
inline bool adjustsSource(const Signature &Sig, unsigned N,
                          const SourceModifiers &Mods, Mode M) {
  const Type Ty = Sig.Src[N];
  return Ty != None && (Mods.any() || bitsOf(Ty) == 16 ||
                        flushesSource(Sig, elementOf(Ty), M));
}

/// The value of source \p N, given its register or constant.
template <class V>
LLVM_ATTRIBUTE_ALWAYS_INLINE V readSource(V Raw, const Signature &Sig,
                                          unsigned N,
                                          const SourceModifiers &Mods, Mode M) {
  Type Ty = Mods.FromHalf ? F16 : elementOf(Sig.Src[N]);
  unsigned Bits = bitsOf(Ty);
  bool Flushes = flushesSource(Sig, Ty, M);
  auto Element = [&](unsigned Offset, bool Neg) {
    V X = extend(Raw >> Offset, Mods.Width ? Mods.Width : Bits, Mods.Sext);
    X = zext(X, Bits - Mods.Abs) ^ (Neg ? topBit(Bits) : 0);
    return flushed(Ty, X, Flushes);
  };
  V Low = Element(Mods.Offset, Mods.Neg);
  if (Mods.FromHalf)
    return convertFloat(F16, F32, Low, RoundingMode::NearestTiesToEven);
  if (!isPair(Sig.Src[N]))
    return Low;
  return Low | Element(Mods.HighFromLow ? 0 : Bits, Mods.NegHigh) << Bits;
}

/// Whether finishResult does more than truncate.
inline bool adjustsResult(const Signature &Sig, const ResultModifiers &Mods,
                          Mode M) {
  return isFloat(elementOf(Sig.Dst)) &&
         (Mods.Clamp || Mods.OMod || flushesResult(Sig, M));
}

/// Applies omod, clamp and the denormal mode to what an instruction computed.
template <class V>
V finishResult(V Result, const Signature &Sig, const ResultModifiers &Mods,
               Mode M) {
  Type Ty = elementOf(Sig.Dst);
  if (!isFloat(Ty))
    return zext(Result, bitsOf(Sig.Dst));
  auto Element = [&](V X) {
    // The hardware ignores omod in IEEE mode and where denormals are kept.
    if (Mods.OMod && !M.isIEEE() && M.flushesResults(Ty)) {
      V Factor = powerOfTwo(Ty, Mods.OMod == 3 ? -1 : Mods.OMod);
      X = flushed(Ty, mulFloat(Ty, X, Factor, M.rounding(Ty)));
      X = choose(isZero(Ty, X), V(0), X);
    }
    if (Mods.Clamp) {
      V One = powerOfTwo(Ty, 0);
      X = choose(isNaN(Ty, X), M.clampsNaNToZero() ? V(0) : X,
                 choose(isNegative(Ty, X), V(0), choose(X > One, One, X)));
    }
    return flushesResult(Sig, M) ? flushed(Ty, X) : X;
  };
  unsigned Bits = bitsOf(Ty);
  V Low = Element(zext(Result, Bits));
  return isPair(Sig.Dst) ? Low | Element(field(Result, Bits, Bits)) << Bits
                         : Low;
}

/// The destination's new contents, of which a 32-bit register takes the low
/// half.
template <class V>
V placeResult(V Result, V Old, Type Ty, const ResultModifiers &Mods) {
  unsigned Width = Mods.Width ? Mods.Width : bitsOf(Ty);
  V Field = extend(zext(Result, bitsOf(Ty)), Width, Mods.Rest == Unused::Sext)
            << Mods.Offset;
  return Mods.Rest == Unused::Preserve
             ? Field | (Old & ~(lowMask(Width) << Mods.Offset))
             : Field;
}

/// Lifts the function of an element to that of a pair.
template <class Fn> auto packed(Fn Element) {
  return [Element](auto &L) {
    unsigned Bits = bitsOf(L.DstTy);
    auto Half = [&](unsigned Offset) {
      auto Part = L;
      Part.A = field(L.A, Offset, Bits);
      Part.B = field(L.B, Offset, Bits);
      Part.C = field(L.C, Offset, Bits);
      return zext(Element(Part), Bits) << Offset;
    };
    return Half(0) | Half(Bits);
  };
}

} // namespace llvm::wavefold::sem

#endif // LLVM_LIB_ISA_SEMANTICS_MODIFIERS_H
