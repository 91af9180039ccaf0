//===- Lanes.cpp - Intrinsics that cross lanes ----------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An inactive lane has no value in IR, so a read of one gives anything, unless
/// the intrinsic defines it.
///
//===----------------------------------------------------------------------===//

#include "ISA/Semantics/CrossLane.h"
#include "Validate/IR/Integers.h"
#include "Validate/IR/Runner.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

namespace llvm::wavefold::validate::interp {

/// As many scalars as \p Model has, each zero or, if \p IsLoose, anything.
static Scalars zerosLike(const Scalars &Model, bool IsLoose = false) {
  Scalars Zeros;
  for (const Scalar &S : Model)
    Zeros.push_back(IsLoose ? Scalar::any(APInt::getZero(S.width()))
                            : Scalar(APInt::getZero(S.width())));
  return Zeros;
}

static Scalars loosened(Scalars Value) {
  for (Scalar &S : Value)
    S = S.isPoison() ? S : Scalar::any(S.Bits);
  return Value;
}

static bool hasLane(uint64_t Lanes, uint64_t Lane) {
  return Lane < 64 && Lanes & laneBit(Lane);
}

Scalars Runner::readLane(const Step &S, unsigned Index, unsigned Lane) {
  if (hasLane(F->Active, Lane))
    return operand(S, Index, Lane);
  Result.ReadsInactiveLane = true;
  return zerosLike(operand(S, Index, countr_zero(F->Active)), true);
}

/// An operand that must be the same in all lanes. Anything, if it is not.
Scalars Runner::readUniform(const Step &S, unsigned Index) {
  Scalars Value = operand(S, Index, countr_zero(F->Active));
  forEachLane(F->Active, [&](unsigned Lane) {
    for (auto [First, Other] : zip(Value, operand(S, Index, Lane)))
      if (First.Bits != Other.Bits || First.Loose != Other.Loose)
        First = Scalar::any(First.Bits);
  });
  return Value;
}

void Runner::ballot(const Step &S, function_ref<Scalar(unsigned Lane)> Vote) {
  const unsigned Width = S.I->getType()->getIntegerBitWidth();
  Scalar Mask(APInt::getZero(64));
  forEachLane(F->Active, [&](unsigned Lane) {
    const Scalar Bit = Vote(Lane);
    Mask.Bits.setBitVal(Lane, Bit.Bits.isOne());
    Mask.Loose |= Bit.Loose << Lane;
    if (Bit.isPoison() || Bit.MayBePoison)
      Mask.MayBePoison = true;
  });
  if (Mask.MayBePoison)
    Mask = maybePoison(Mask.Bits);
  forEachActive(
      [&](unsigned Lane) { result(S, Lane).push_back(resize(Mask, Width)); });
}

/// mov.dpp and update.dpp.
void Runner::moveRows(const Step &S) {
  const unsigned Source = S.ID == Intrinsic::amdgcn_update_dpp;
  const unsigned Control = immediate(S, Source + 1);
  const bool ZeroFills = immediate(S, Source + 4);
  forEachActive([&](unsigned Lane) {
    const std::optional<unsigned> From = sem::dppSourceLane(Control, Lane);
    const bool Writes = sem::dppWrites(immediate(S, Source + 2),
                                       immediate(S, Source + 3), Lane);
    const Scalars &Old = operand(S, 0, Lane);
    // A broadcast has no source for the first rows, and is meant to be masked.
    const bool IsOpen = !From && (Control == 0x142 || Control == 0x143);
    if (Writes && From && hasLane(F->Active, *From))
      result(S, Lane) = operand(S, Source, *From);
    else if (Writes && ZeroFills && !IsOpen)
      result(S, Lane) = zerosLike(Old);
    else
      result(S, Lane) = Source && !(Writes && IsOpen) ? Old : loosened(Old);
  });
}

/// permlane16, permlanex16 and their forms with a selector in each lane.
void Runner::permuteRows(const Step &S) {
  const bool IsVariable = S.ID == Intrinsic::amdgcn_permlane16_var ||
                          S.ID == Intrinsic::amdgcn_permlanex16_var;
  const bool Crosses = S.ID == Intrinsic::amdgcn_permlanex16 ||
                       S.ID == Intrinsic::amdgcn_permlanex16_var;
  const bool FetchesInactive = immediate(S, IsVariable ? 3 : 4),
             ZeroFills = immediate(S, IsVariable ? 4 : 5);
  const Scalar Selectors =
      IsVariable ? Scalar()
                 : concatenate({readUniform(S, 2)[0], readUniform(S, 3)[0]});
  forEachActive([&](unsigned Lane) {
    const Scalar Selector = IsVariable
                                ? extractBits(scalar(S, 2, Lane), 0, 4)
                                : extractBits(Selectors, Lane % 16 * 4, 4);
    const unsigned From =
        ((Lane & ~15u) ^ (Crosses ? 16 : 0)) | Selector.Bits.getZExtValue();
    const Scalars &Old = operand(S, 0, Lane);
    const Scalars Value = hasLane(F->Active, From) || FetchesInactive
                              ? readLane(S, 1, From)
                          : ZeroFills ? zerosLike(Old)
                                      : Old;
    result(S, Lane) = Selector.isExact() ? Value : loosened(Value);
  });
}

/// ds.permute and ds.bpermute.
void Runner::permuteByAddress(const Step &S) {
  // On GFX10 and GFX11, each half of a wave64 permutes on its own.
  const unsigned Bits =
      L->WaveSize == 32 || L->Generation == 10 || L->Generation == 11 ? 5 : 6;
  const bool Pulls = S.ID == Intrinsic::amdgcn_ds_bpermute;
  forEachActive(
      [&](unsigned Lane) { result(S, Lane).push_back(APInt::getZero(32)); });
  bool IsOpen = false;
  uint64_t Reached = 0;
  forEachActive([&](unsigned Lane) {
    const Scalar Index = extractBits(scalar(S, 0, Lane), 2, Bits);
    const unsigned Other = (Lane >> Bits << Bits) | Index.Bits.getZExtValue();
    IsOpen |= !Pulls && !Index.isExact();
    Scalars &Value =
        slot(*F, S.Slot, Pulls ? Lane : std::min(Other, W->NumLanes - 1));
    if (Pulls) {
      // The hardware gives 0 for an inactive lane, but the optimiser takes a
      // value that is the same in all lanes to be the result.
      Value = readLane(S, 1, Other);
      if (!Index.isExact())
        Value = loosened(Value);
    } else if (hasLane(F->Active, Other)) {
      const Scalar &Sent = scalar(S, 1, Lane);
      Value[0] =
          hasLane(Reached, Other) ? unite(Sent, Value[0], nullptr) : Sent;
      Reached |= laneBit(Other);
    }
  });
  if (IsOpen)
    forEachActive([&](unsigned Lane) {
      slot(*F, S.Slot, Lane) = loosened(slot(*F, S.Slot, Lane));
    });
}

/// amdgcn.fcmp, on one pair.
static Scalar compareFloats(CmpInst::Predicate Predicate, const Type *Ty,
                            const Scalar &A, const Scalar &B) {
  const APFloat X(Ty->getFltSemantics(), A.Bits),
      Y(Ty->getFltSemantics(), B.Bits);
  const bool Typical = FCmpInst::compare(X, Y, Predicate);
  // Denormals may be flushed.
  return X.isDenormal() || Y.isDenormal()
             ? boolean(Typical, false)
             : deriveLoosely(APInt(1, Typical), {&A, &B});
}

/// s.wqm, s.quadmask and s.bitreplicate.
static Scalar regroupBits(Intrinsic::ID ID, const Scalar &X) {
  const unsigned Width = X.width();
  const APInt Quads = APIntOps::ScaleBitMask(X.Bits, divideCeil(Width, 4));
  return deriveLoosely(ID == Intrinsic::amdgcn_s_bitreplicate
                           ? APIntOps::ScaleBitMask(X.Bits, 64)
                       : ID == Intrinsic::amdgcn_s_wqm
                           ? APIntOps::ScaleBitMask(Quads, Width)
                           : Quads.zext(Width),
                       {&X});
}

/// False if \p S is not such an intrinsic.
bool Runner::crossLanes(const Step &S) {
  auto Give = [&](auto ValueIn) {
    forEachActive([&](unsigned Lane) { result(S, Lane) = ValueIn(Lane); });
  };
  auto GiveAll = [&](const Scalars &Value) {
    Give([&](unsigned) { return Value; });
  };
  switch (S.ID) {
  case Intrinsic::amdgcn_mbcnt_lo:
  case Intrinsic::amdgcn_mbcnt_hi:
    Give([&](unsigned Lane) {
      const unsigned Half = S.ID == Intrinsic::amdgcn_mbcnt_hi ? 32 : 0;
      const Scalar Below =
          binary(Instruction::And, scalar(S, 0, Lane),
                 APInt(32, uint32_t((laneBit(Lane) - 1) >> Half)));
      return Scalars{binary(Instruction::Add, scalar(S, 1, Lane),
                            elementwise(Intrinsic::ctpop, &Below, 32))};
    });
    return true;
  case Intrinsic::amdgcn_readfirstlane:
    GiveAll(operand(S, 0, countr_zero(F->Active)));
    break;
  case Intrinsic::amdgcn_readlane: {
    const Scalar Index = readUniform(S, 1)[0];
    const Scalars Value = readLane(S, 0, Index.Bits.getZExtValue());
    GiveAll(Index.isExact() ? Value : loosened(Value));
    break;
  }
  case Intrinsic::amdgcn_writelane: {
    const Scalars Value = readUniform(S, 0);
    const Scalar Index = readUniform(S, 1)[0];
    // The register of a lane that is off may hold another value.
    if (const unsigned Written = Index.Bits.urem(L->WaveSize);
        W->Alive & ~F->Active & laneBit(Written))
      guess(countr_zero(F->Active), "writes a lane that is off");
    Give([&](unsigned Lane) {
      const Scalars &Typical =
          Index.Bits.urem(L->WaveSize) == Lane ? Value : operand(S, 2, Lane);
      return Index.isExact() && Index.Bits.ult(L->WaveSize) ? Typical
                                                            : loosened(Typical);
    });
    break;
  }
  case Intrinsic::amdgcn_ballot:
    ballot(S, [&](unsigned Lane) { return scalar(S, 0, Lane); });
    break;
  case Intrinsic::read_register: {
    const auto *Node =
        cast<MDNode>(cast<MetadataAsValue>(S.I->getOperand(0))->getMetadata());
    const StringRef Name = cast<MDString>(Node->getOperand(0))->getString();
    if (Name != "exec" && Name != "exec_lo" && Name != "exec_hi")
      return false;
    Scalar Lanes(APInt(64, F->Active));
    if (L->WaveSize == 32)
      Lanes.Loose = ~uint64_t(UINT32_MAX);
    GiveAll({resize(Name == "exec_hi" ? extractBits(Lanes, 32, 32) : Lanes,
                    S.Layout->Fields[0].Width)});
    break;
  }
  case Intrinsic::amdgcn_icmp:
  case Intrinsic::amdgcn_fcmp: {
    const auto Predicate = CmpInst::Predicate(immediate(S, 2) & 63);
    const Type *Ty = S.I->getOperand(0)->getType();
    const bool IsFloat = S.ID == Intrinsic::amdgcn_fcmp;
    if (Predicate != immediate(S, 2) || Ty->isVectorTy() ||
        !(IsFloat ? CmpInst::isFPPredicate(Predicate)
                  : CmpInst::isIntPredicate(Predicate)))
      return false;
    ballot(S, [&](unsigned Lane) {
      const Scalar &A = scalar(S, 0, Lane), &B = scalar(S, 1, Lane);
      return IsFloat ? compareFloats(Predicate, Ty, A, B)
                     : compare(Predicate, A, B);
    });
    break;
  }
  case Intrinsic::amdgcn_inverse_ballot: {
    const Scalar Mask = resize(readUniform(S, 0)[0], 64);
    Give([&](unsigned Lane) { return Scalars{extractBits(Mask, Lane, 1)}; });
    break;
  }
  case Intrinsic::amdgcn_s_wqm:
  case Intrinsic::amdgcn_s_quadmask:
  case Intrinsic::amdgcn_s_bitreplicate:
    if (!S.I->getType()->isIntegerTy(32) && !S.I->getType()->isIntegerTy(64))
      return false;
    GiveAll({regroupBits(S.ID, readUniform(S, 0)[0])});
    break;
  case Intrinsic::amdgcn_wave_reduce_umin:
  case Intrinsic::amdgcn_wave_reduce_umax: {
    Scalar Total = scalar(S, 0, countr_zero(F->Active));
    forEachLane(F->Active, [&](unsigned Lane) {
      Total = elementwise(S.ID == Intrinsic::amdgcn_wave_reduce_umin
                              ? Intrinsic::umin
                              : Intrinsic::umax,
                          {&Total, &scalar(S, 0, Lane)}, Total.width());
    });
    GiveAll({Total});
    break;
  }
  case Intrinsic::amdgcn_ds_permute:
  case Intrinsic::amdgcn_ds_bpermute:
    permuteByAddress(S);
    break;
  case Intrinsic::amdgcn_ds_swizzle:
    Give([&](unsigned Lane) {
      return readLane(S, 0, sem::swizzleSourceLane(immediate(S, 1), Lane));
    });
    break;
  case Intrinsic::amdgcn_mov_dpp:
  case Intrinsic::amdgcn_update_dpp:
    moveRows(S);
    break;
  case Intrinsic::amdgcn_mov_dpp8:
    Give([&](unsigned Lane) {
      return readLane(S, 0, sem::dpp8SourceLane(immediate(S, 1), Lane));
    });
    break;
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlanex16:
  case Intrinsic::amdgcn_permlane16_var:
  case Intrinsic::amdgcn_permlanex16_var:
    permuteRows(S);
    break;
  case Intrinsic::amdgcn_permlane64:
    Give([&](unsigned Lane) { return readLane(S, 0, Lane ^ 32); });
    break;
  default:
    return false;
  }
  Result.Communicates = true;
  return true;
}

} // namespace llvm::wavefold::validate::interp
