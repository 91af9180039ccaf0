//===- TargetIntrinsics.cpp - The amdgcn intrinsics of one lane -----------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each stands for one instruction, and shares that instruction's semantics
/// with the simulator. So a check covers the choice of the instruction and the
/// folds around it, but not what the instruction computes.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Floats/Alu.h"
#include "Validate/IR/Floats/Families.h"
#include "Validate/IR/Integers.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

namespace llvm::wavefold::validate {
using namespace Intrinsic;

namespace {
struct WordRow {
  ID Intrinsic;
  StringLiteral Instruction;
  /// The first so many sources only have their bits moved.
  unsigned Moved = 0;
};

struct FloatRow {
  ID Intrinsic;
  /// Without the suffix of the format.
  StringLiteral Instruction;
  unsigned Traits;
};

struct EstimateRow {
  ID Intrinsic;
  StringLiteral Instruction;
  long double (*Exact)(long double);
};
} // namespace

static constexpr WordRow WordRows[] = {
    {amdgcn_perm, "V_PERM_B32", 2},
    {amdgcn_alignbyte, "V_ALIGNBYTE_B32", 2},
    {amdgcn_sffbh, "V_FFBH_I32"},
    {amdgcn_lerp, "V_LERP_U8"},
    {amdgcn_sad_u8, "V_SAD_U8"},
    {amdgcn_sad_hi_u8, "V_SAD_HI_U8"},
    {amdgcn_sad_u16, "V_SAD_U16"},
    {amdgcn_msad_u8, "V_MSAD_U8"},
    {amdgcn_qsad_pk_u16_u8, "V_QSAD_PK_U16_U8"},
    {amdgcn_mqsad_pk_u16_u8, "V_MQSAD_PK_U16_U8"},
    {amdgcn_mulhi_i24, "V_MUL_HI_I32_I24"},
    {amdgcn_mulhi_u24, "V_MUL_HI_U32_U24"},
    {amdgcn_sdot2, "V_DOT2_I32_I16"},
    {amdgcn_udot2, "V_DOT2_U32_U16"},
    {amdgcn_sdot4, "V_DOT4_I32_I8"},
    {amdgcn_udot4, "V_DOT4_U32_U8"},
    {amdgcn_sudot4, "V_DOT4_I32_IU8"},
    {amdgcn_sdot8, "V_DOT8_I32_I4"},
    {amdgcn_udot8, "V_DOT8_U32_U4"},
    {amdgcn_sudot8, "V_DOT8_I32_IU4"},
    {amdgcn_cvt_pk_i16, "V_CVT_PK_I16_I32"},
    {amdgcn_cvt_pk_u16, "V_CVT_PK_U16_U32"},
    {amdgcn_cvt_pk_u8_f32, "V_CVT_PK_U8_F32"},
    {amdgcn_cvt_pknorm_i16, "V_CVT_PKNORM_I16_F32"},
    {amdgcn_cvt_pknorm_u16, "V_CVT_PKNORM_U16_F32"},
};

static constexpr FloatRow FloatRows[] = {
    {amdgcn_fmul_legacy, "V_MUL_LEGACY", 0},
    {amdgcn_fma_legacy, "V_FMA_LEGACY", 0},
    {amdgcn_fmad_ftz, "V_MAD", 0},
    {amdgcn_fract, "V_FRACT", Formula::Irregular},
    {amdgcn_frexp_mant, "V_FREXP_MANT", Formula::Irregular},
    {amdgcn_div_fixup, "V_DIV_FIXUP", Formula::Irregular},
    {amdgcn_cubeid, "V_CUBEID", Formula::Irregular},
    {amdgcn_cubema, "V_CUBEMA", Formula::Irregular},
    {amdgcn_cubesc, "V_CUBESC", Formula::Irregular},
    {amdgcn_cubetc, "V_CUBETC", Formula::Irregular},
};

static long double radians(long double Turns) {
  return std::remainder(Turns, 1) * 2 * std::acos(-1.0L);
}

static constexpr EstimateRow EstimateRows[] = {
    {amdgcn_rcp, "V_RCP", [](long double X) { return 1 / X; }},
    {amdgcn_rsq, "V_RSQ", [](long double X) { return 1 / std::sqrt(X); }},
    {amdgcn_rsq_clamp, "V_RSQ", [](long double X) { return 1 / std::sqrt(X); }},
    {amdgcn_sqrt, "V_SQRT", [](long double X) { return std::sqrt(X); }},
    {amdgcn_exp2, "V_EXP", [](long double X) { return std::exp2(X); }},
    {amdgcn_log, "V_LOG", [](long double X) { return std::log2(X); }},
    {amdgcn_sin, "V_SIN", [](long double X) { return std::sin(radians(X)); }},
    {amdgcn_cos, "V_COS", [](long double X) { return std::cos(radians(X)); }},
};

template <class Row, size_t N>
static const Row *findRow(const Row (&Rows)[N], ID Intrinsic) {
  const Row *Found =
      find_if(Rows, [&](const Row &R) { return R.Intrinsic == Intrinsic; });
  return Found == std::end(Rows) ? nullptr : Found;
}

/// A function of the bits of those arguments of \p Call that are not i1.
static Operation overWords(const CallBase &Call, unsigned Moved,
                           const WordFunction &Compute) {
  SmallVector<unsigned, 3> Sources;
  for (const Use &Arg : Call.args())
    if (!Arg->getType()->isIntegerTy(1))
      Sources.push_back(Arg.getOperandNo());
  return overWords(Call.getType(), Sources, Moved, Compute);
}

static bool isSet(const CallBase &Call, unsigned N) {
  return cast<Constant>(Call.getArgOperand(N))->isOneValue();
}

static Operation prepareWordRow(const CallBase &Call, const WordRow &Row) {
  sem::Modifiers Mods;
  Mods.Dst.Clamp = Call.arg_size() > 3 && isSet(Call, Call.arg_size() - 1);
  if (Call.arg_size() == 6)
    Mods.SignedSources = isSet(Call, 0) + 2 * isSet(Call, 2);
  const Alu Unit(Row.Instruction, Call, Mods);
  if (!Unit)
    return nullptr;
  return overWords(Call, Row.Moved,
                   [Unit](const SourceWords &X) { return Unit.run(X).first; });
}

/// ubfe and sbfe, which also come in 64 bits.
static Operation prepareField(const CallBase &Call, bool IsSigned) {
  const unsigned Width = Call.getType()->getScalarSizeInBits();
  return overWords(Call, 1, [=](const SourceWords &X) -> uint64_t {
    const unsigned Offset = X[1] % Width,
                   Size = std::min<unsigned>(X[2] % Width, Width - Offset);
    if (Size == 0)
      return 0;
    const uint64_t Field = X[0] >> Offset & maskTrailingOnes<uint64_t>(Size);
    return IsSigned ? SignExtend64(Field, Size) : Field;
  });
}

static Operation prepareEstimate(const Meaning &M, const EstimateRow &Row,
                                 Freedom Free) {
  const Format &F = Free.F;
  const Alu Unit(Row.Instruction + "_F" + Twine(F.Width), M.I);
  if (!Unit)
    return nullptr;
  const bool IsWave = M.ID == amdgcn_sin || M.ID == amdgcn_cos,
             Clamps = M.ID == amdgcn_rsq_clamp;
  // The instruction flushes in every mode, but a fold of a constant does not.
  if (F.Width == 32 && !IsWave)
    Free.Denormals = DenormalMode::getPreserveSign();
  const double Ulps = Free.Flags.approxFunc() ? approximateUlps(F)
                      : F.Width == 64         ? 0x1p29
                                              : 1;
  // The reciprocal of a root may contract to one estimate.
  const double Contracted =
      M.ID == amdgcn_rcp && Free.Flags.allowContract() ? Ulps : 0;
  const double Absolute = IsWave ? 1 / double(F.quietBit()) : 0;
  const double Domain = IsWave && M.Generation < 9 ? 256 : INFINITY;
  return Formula{Free, Free,
                 [=, &F, &Row](const double *X) {
                   FloatSet Set = FloatSet::near(F, Row.Exact(X[0]),
                                                 Ulps + Contracted, Absolute);
                   Set.prefer(Unit(F, X));
                   if (std::fabs(X[0]) > Domain || (Clamps && Set.HasNaNs))
                     return FloatSet::anything(Set.Typical);
                   if (Clamps && Set.hasInfinity())
                     return FloatSet(std::copysign(F.Largest, Set.Typical));
                   return Set;
                 },
                 (IsWave ? Formula::Irregular : 0) | regrouping(M.I)}
      .over(1);
}

/// The median depends on where a signalling NaN is. But LangRef lets any NaN be
/// taken for a quiet one.
static Operation prepareMedian(const Instruction &I, const Freedom &Free) {
  const Format &F = Free.F;
  const Alu Unit("V_MED3_F" + Twine(F.Width), I);
  if (!Unit)
    return nullptr;
  return elementwise(3, F.Width, [=, &F](Elements In) {
    auto At = [&](const double *X) {
      FloatSet Set(Unit(F, X));
      for (unsigned Subset = 1; Subset < 8; ++Subset) {
        SourceWords Sources = {F.encode(X[0]), F.encode(X[1]), F.encode(X[2])};
        bool Signals = true;
        for (unsigned N = 0; N < 3; ++N)
          if (Subset >> N & 1) {
            Signals &= std::isnan(X[N]) && maySignal(*In[N], F);
            Sources[N] = F.infinityBits() + 1;
          }
        if (Signals)
          Set.add(F.decode(Unit.run(Sources).first));
      }
      return Set;
    };
    return Formula{Free, Free, std::cref(At)}(In);
  });
}

static Operation prepareDivisionScale(const CallBase &Call,
                                      const Freedom &Free) {
  const Format &F = Free.F;
  const Alu Unit("V_DIV_SCALE_F" + Twine(F.Width), Call);
  if (!Unit)
    return nullptr;
  auto Run = [=, &F, Scaled = isSet(Call, 2) ? 0 : 1](const double *X) {
    return Unit.run({F.encode(X[Scaled]), F.encode(X[1]), F.encode(X[0])});
  };
  const Operation Value = Formula{Free, Free,
                                  [=, &F](const double *X) {
                                    return FloatSet(F.decode(Run(X).first));
                                  },
                                  Formula::Irregular}
                              .over(2);
  const Operation Flag = elementwise(2, 1, [=, &F](Elements In) {
    const Samples All[] = {Free.read(boundsOf(*In[0], F)),
                           Free.read(boundsOf(*In[1], F))};
    const FloatSet Set = unionOver(
        All, [&](const double *X) { return FloatSet(Run(X).second); });
    const APInt Typical(1, Set.Typical != 0);
    return Set.isSingle() && All[0].IsComplete && All[1].IsComplete
               ? Typical
               : Scalar::any(Typical);
  });
  return [Value, Flag](ArrayRef<const Scalars *> Operands, Scalars &Result) {
    Value(Operands, Result);
    Flag(Operands, Result);
  };
}

static Operation prepareDivisionFma(const Instruction &I, const Freedom &Free) {
  const Format &F = Free.F;
  const Alu Unit("V_DIV_FMAS_F" + Twine(F.Width), I);
  if (!Unit)
    return nullptr;
  return elementwise(4, F.Width, [=, &F](Elements In) {
    const bool Scales = In[3]->Bits.isOne();
    auto At = [&](const double *X) { return FloatSet(Unit(F, X, Scales)); };
    const unsigned Traits = !In[3]->isExact() ? Formula::Unbounded
                            : Scales          ? Formula::Irregular
                                              : 0;
    return Formula{Free, Free, std::cref(At), Traits}(In.drop_back());
  });
}

/// How the sum is rounded is not documented, nor which denormals are kept.
Operation prepareFloatDot(const Format &Factor, const Freedom &Free,
                          bool Clamps) {
  const Format &F = Free.F;
  return [=, &F, &Factor](ArrayRef<const Scalars *> Operands, Scalars &Result) {
    const Packed A(*Operands[0]), B(*Operands[1]), C(*Operands[2]);
    if (A.IsPoison || B.IsPoison || C.IsPoison) {
      Result.push_back(Scalar::poison(F.Width));
      return;
    }
    const FloatSet Addend = boundsOf(Operands[2]->front(), F);
    double Typical = Addend.Typical, Error = F.SmallestNormal;
    double Size = std::max(std::fabs(Addend.Low), std::fabs(Addend.High));
    long double Low = Addend.Low, High = Addend.High;
    bool HasNaNs = Addend.HasNaNs;
    for (const unsigned Half : {1, 0}) {
      auto Element = [&](const Scalars &Pair) {
        return boundsOf(Pair.size() == 2
                            ? Pair[Half]
                            : interp::extractBits(Pair[0], 16 * Half, 16),
                        Factor);
      };
      const FloatSet X = Element(*Operands[0]), Y = Element(*Operands[1]);
      Typical = Format::Float.fma(X.Typical, Y.Typical, Typical);
      FloatSet Product(X.Low * Y.Low);
      for (const double Corner :
           {X.Low * Y.High, X.High * Y.Low, X.High * Y.High})
        Product.add(Corner);
      HasNaNs |= X.HasNaNs || Y.HasNaNs || Product.HasNaNs;
      Size += std::max(-Product.Low, Product.High);
      for (const FloatSet *Each : {&X, &Y})
        if (Each->Low < Factor.SmallestNormal &&
            Each->High > -Factor.SmallestNormal)
          Product.add(0.0);
      Low += Product.Low;
      High += Product.High;
    }
    FloatSet Set(F.round(Typical));
    if (HasNaNs || !(Size <= F.Largest)) {
      Set = FloatSet::anything(Set.Typical);
    } else {
      Error += 2 * Size / double(F.quietBit());
      Set.add(FloatSet::near(F, Low, 0, Error));
      Set.add(FloatSet::near(F, High, 0, Error));
    }
    if (Clamps)
      for (double *X : {&Set.Typical, &Set.Low, &Set.High})
        *X = *X > 0 ? std::min(*X, 1.0) : 0;
    Result.push_back(Free.write(Set, true));
  };
}

/// The intrinsics whose result is a float of the format \p F.
static Operation prepareFloat(const Meaning &M, const CallBase &Call,
                              const Format &F) {
  Freedom Free(Call, F);
  if (M.ID == amdgcn_fdot2 || M.ID == amdgcn_fdot2_f16_f16 ||
      M.ID == amdgcn_fdot2_f32_bf16 || M.ID == amdgcn_fdot2_bf16_bf16) {
    const Format *Declared = Format::of(Call.getArgOperand(0)->getType());
    return prepareFloatDot(Declared ? *Declared : Format::BFloat, Free,
                           Call.arg_size() > 3 && isSet(Call, 3));
  }
  if (&F == &Format::BFloat)
    return nullptr;
  if (const EstimateRow *Row = findRow(EstimateRows, M.ID))
    return prepareEstimate(M, *Row, Free);
  if (const FloatRow *Row = findRow(FloatRows, M.ID)) {
    const Alu Unit(Row->Instruction + "_F" + Twine(F.Width), Call);
    if (!Unit)
      return nullptr;
    if (M.ID == amdgcn_fmad_ftz)
      Free.Denormals = DenormalMode::getPreserveSign();
    return Formula{Free, Free,
                   [Unit, &F](const double *X) { return FloatSet(Unit(F, X)); },
                   Row->Traits | (mayRegroup(Call) ? Formula::Unbounded : 0)}
        .over(Call.arg_size());
  }

  switch (M.ID) {
  case amdgcn_fmed3:
    return prepareMedian(Call, Free);
  case amdgcn_div_fmas:
    return prepareDivisionFma(Call, Free);
  case amdgcn_fdiv_fast:
    Free.MayFlush = true;
    return Formula{Free, Free,
                   [&F](const double *X) {
                     return FloatSet::near(F, (long double)X[0] / X[1], 2.5);
                   }}
        .over(2);
  case amdgcn_trig_preop:
    return Formula{
        Free, Free,
        [Unit = Alu("V_TRIG_PREOP_F64", Call), &F](const double *X) {
          return FloatSet(F.decode(
              Unit.run({F.encode(X[0]), uint32_t(int32_t(X[1]))}).first));
        },
        Formula::Irregular | Formula::TakesInteger}
        .over(2);
  case amdgcn_cvt_pkrtz:
    return [Narrow = prepareResize(Call, Format::Float, F,
                                   RoundingMode::TowardZero)](
               ArrayRef<const Scalars *> Operands, Scalars &Result) {
      Narrow(Operands[0], Result);
      Narrow(Operands[1], Result);
    };
  default:
    return nullptr;
  }
}

Operation prepareTargetIntrinsic(const Meaning &M) {
  const auto *Call = dyn_cast<CallBase>(&M.I);
  if (!Call || Call->arg_empty())
    return nullptr;
  if (const Format *F = Format::of(Call->getType()))
    return prepareFloat(M, *Call, *F);
  if (const WordRow *Row = findRow(WordRows, M.ID))
    return prepareWordRow(*Call, *Row);

  switch (M.ID) {
  case amdgcn_ubfe:
  case amdgcn_sbfe:
    return prepareField(*Call, M.ID == amdgcn_sbfe);
  case amdgcn_mul_u24:
    return overWords(*Call, 0, [](const SourceWords &X) {
      return (X[0] & 0xffffff) * (X[1] & 0xffffff);
    });
  case amdgcn_mul_i24:
    return overWords(*Call, 0, [](const SourceWords &X) -> uint64_t {
      return SignExtend64<24>(X[0]) * SignExtend64<24>(X[1]);
    });
  default:
    break;
  }

  const Format *From = Format::of(Call->getArgOperand(0)->getType());
  if (!From)
    return nullptr;
  switch (M.ID) {
  case amdgcn_class:
    return elementwise(2, 1, [Free = Freedom(*Call, *From)](Elements In) {
      const auto Mask = [](uint64_t Bits) {
        return FPClassTest(Bits & uint64_t(fcAllFlags));
      };
      Scalar Result =
          testClass(*In[0], Free.F, Mask(In[1]->Bits.getZExtValue()));
      Result.Loose |= Mask(In[1]->Loose) != fcNone;
      Free.restrict(*In[0], Result);
      return Result;
    });
  case amdgcn_frexp_exp:
    return prepareExponent(Freedom(*Call, *From),
                           Call->getType()->getScalarSizeInBits(), true);
  case amdgcn_div_scale:
    return prepareDivisionScale(*Call, Freedom(*Call, *From));
  default:
    return nullptr;
  }
}

} // namespace llvm::wavefold::validate
