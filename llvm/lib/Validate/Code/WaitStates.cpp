//===- WaitStates.cpp - Hazards that distance cures -----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Before gfx10, the hardware does not check some dependencies. The program
/// must put a number of wait states between the two instructions: each
/// instruction is one, and s_nop N is N + 1. docs/code-checks.md gives the
/// source of each row.
///
//===----------------------------------------------------------------------===//

#include "Validate/Code/Dataflow.h"

namespace llvm::wavefold::validate::code {
/// The trigger and the victim of a hazard.
using Op = const Operation &;

namespace {

struct Row {
  StringLiteral Name;
  unsigned Families;
  /// Each instruction is of one of these kinds.
  Kinds Trigger, Victim;
  /// The most wait states that any pair needs.
  unsigned Reach;
  /// The wait states that this pair needs.
  unsigned (*Needs)(Op First, Op Second);
};

} // namespace

constexpr unsigned GCN = GFX8 | GFX9, CDNA = GFX908 | GFX90A | GFX942;
static constexpr Registers NotExec(0, reg::Exec), AGPRs(reg::AGPR, 256);
constexpr Kinds VectorMemory = is::VMEM | is::DS | is::Export;
constexpr unsigned ModeRegister = 1, TrapStatusRegister = 3;

static unsigned hardwareRegister(Op O) { return O.Immediate & 0x3f; }

static bool setsVSkip(Op O) {
  const unsigned Bit = 28 - (O.Immediate >> 6 & 0x1f);
  return hardwareRegister(O) == ModeRegister && O.Name.contains("IMM32") &&
         Bit <= (O.Immediate >> 11 & 0x1fU) &&
         O.Constants[0].value_or(0) >> Bit & 1;
}

static bool overwritesWideData(Op Store, Op Writer) {
  const Registers Data = Store.get(role::Data);
  return Data.Count > 2 && !Store.is(is::Image | is::DS) && Writer.writes(Data);
}

static bool isAGPRWrite(Op O) { return O.Name == "V_ACCVGPR_WRITE_B32"; }
static bool isAGPRRead(Op O) { return O.Name == "V_ACCVGPR_READ_B32"; }

static bool touchesResult(Op First, Op Second) {
  return First.feeds(Second,
                     Second.is(is::VALU) ? role::Read | role::Dst : role::Read,
                     Vectors);
}

/// The matrix C of a sparse instruction is its destination.
static Registers accumulator(Op O) {
  return O.get(O.Name.starts_with("V_SMFMAC") ? role::Dst : role::Src2);
}

static bool feedsFactor(Op First, Op Second) {
  return First.feeds(Second, role::Src0 | role::Src1 | role::OtherSource,
                     Vectors);
}

/// The wait states until the result of a matrix instruction is in its VGPRs.
template <Family GPU> static unsigned untilWritten(Op O, Op Reader) {
  if (!O.is(is::DoubleMatrix))
    return O.MatrixPasses + (GPU == GFX942 && !O.is(is::NarrowMatrix) ? 2 : 3);
  if (Reader.is(VectorMemory))
    return O.MatrixPasses == 2 ? 9 : 18;
  return O.MatrixPasses == 2 ? 6 : 11;
}

template <Family GPU> static unsigned untilAccumulated(Op First, Op Second) {
  const Registers Result = First.get(role::Dst), C = accumulator(Second);
  const unsigned Passes = First.MatrixPasses;
  if (!Result.overlaps(C))
    return 0;
  if (First.is(is::DoubleMatrix)) {
    if (!Second.is(is::DoubleMatrix) &&
        (GPU == GFX90A || Second.is(is::NarrowMatrix) || Result == C))
      return 0;
    return Passes == 2 ? 4 : Result == C ? 0 : 9;
  }
  const bool IsXDL = GPU == GFX942 && First.is(is::NarrowMatrix);
  if (Result == C && Passes == Second.MatrixPasses &&
      (!IsXDL || Second.is(is::NarrowMatrix)))
    return IsXDL && Passes == 2 ? 2 : 0;
  return Passes + (GPU == GFX942 ? IsXDL : Second.is(is::DoubleMatrix));
}

template <Family GPU> static unsigned afterMatrix(Op First, Op Second) {
  const bool Waits = Second.is(is::MFMA) ? feedsFactor(First, Second)
                                         : touchesResult(First, Second);
  return Waits ? untilWritten<GPU>(First, Second) : 0;
}

template <Family GPU>
static unsigned untilAccumulatorRead(Op First, Op Second) {
  const bool IsXDL =
      GPU == GFX942 ? First.is(is::NarrowMatrix) : !First.is(is::DoubleMatrix);
  return IsXDL && !Second.is(is::MFMA) && Second.writes(accumulator(First))
             ? First.MatrixPasses - 1
             : 0;
}

// clang-format off
constexpr Row Rows[] = {
    {"setreg-getreg", GCN, is::SetReg, is::SALU, 2, [](Op A, Op B) {
       return 2U * ((B.is(is::SetReg) || B.Name == "S_GETREG_B32") &&
                    hardwareRegister(A) == hardwareRegister(B)); }},
    {"setreg-vskip", GCN, is::SetReg, is::VALU | VectorMemory, 2,
     [](Op A, Op) { return 2U * setsVSkip(A); }},
    {"setreg-rfe", GCN, is::SetReg, is::End, 1, [](Op A, Op B) {
       return 1U * (hardwareRegister(A) == TrapStatusRegister &&
                    B.Name.starts_with("S_RFE")); }},
    {"zero-flag", GCN, is::VALUToScalar | is::VALUToExec, is::VALU, 5,
     [](Op A, Op B) {
       return 5U * (B.reads(reg::ZeroFlag) &&
                    (A.is(is::VALUToExec) || A.writes({reg::VCC, 2}))); }},
    {"lane-select", GCN, is::VALUToScalar, is::LaneAccess, 4,
     [](Op A, Op B) { return 4U * A.feeds(B, role::Src1, NotExec); }},
    {"div-fmas", GCN, is::VALUToScalar, is::VALU, 4, [](Op A, Op B) {
       return 4U * (B.Name.starts_with("V_DIV_FMAS") &&
                    A.writes({reg::VCC, 2})); }},
    {"store-data", GCN & ~GFX942, is::Store, is::VALUToVector, 1,
     [](Op A, Op B) {
       return 1U * (overwritesWideData(A, B) && !A.get(role::Offset)); }},
    {"store-data", GFX942, is::Store, is::VALUToVector, 2,
     [](Op A, Op B) {
       return (A.get(role::Offset) ? 1U : 2U) * overwritesWideData(A, B); }},
    {"sgpr-vmem", GCN, is::VALUToScalar, is::VMEM, 5,
     [](Op A, Op B) { return 5U * A.feeds(B, role::Read, NotExec); }},
    {"m0-message", GCN, is::SALUToM0, is::Message | is::GDS, 1,
     [](Op, Op) { return 1U; }},
    {"m0-lds", GFX9, is::SALUToM0, is::IntoLDS | is::DS, 1, [](Op, Op B) {
       return 1U * (B.is(is::IntoLDS) || B.Name.contains("ADDTID")); }},
    {"m0-movrel", GFX9, is::SALUToM0, is::Indexed, 1,
     [](Op, Op B) { return 1U * B.Name.starts_with("S_MOVREL"); }},
    {"vgpr-dpp", GCN, is::VALUToVector, is::DPP, 2,
     [](Op A, Op B) { return 2U * A.feeds(B, role::Read, Vectors); }},
    {"exec-dpp", GCN, is::VALUToExec, is::DPP, 5, [](Op, Op) { return 5U; }},

    {"sgpr-valu", GFX942, is::VALUToScalar | is::VALUToExec, is::VALU, 2,
     [](Op A, Op B) {
       return 2U * A.feeds(B, role::Read & ~role::Carry, {0, reg::VGPR}); }},
    {"exec-lane", GFX942, is::VALUToExec, is::LaneAccess, 4,
     [](Op, Op) { return 4U; }},
    {"vgpr-readlane", GFX942, is::VALUToVector, is::LaneAccess, 1,
     [](Op A, Op B) { return 1U * A.feeds(B, role::Src0, Vectors); }},
    {"partial-result", GFX942, is::PartialResult, is::VALU, 1, [](Op A, Op B) {
       return 1U * A.feeds(B, role::Read | role::Kept, Vectors); }},
    {"trans-result", GFX942, is::Trans, is::VALU, 1, [](Op A, Op B) {
       return 1U * (!B.is(is::Trans) && A.feeds(B, role::Read, Vectors)); }},

    {"dot-result", GFX90A | GFX942, is::Dot, is::VALU | VectorMemory, 3,
     [](Op A, Op B) {
       return 3U * (A.Name == B.Name ? feedsFactor(A, B)
                                     : touchesResult(A, B)); }},
    {"vgpr-mfma", GFX90A | GFX942, is::VALUToVector, is::MFMA, 2,
     [](Op A, Op B) {
       return 2U * (!A.is(is::MFMA) && A.feeds(B, role::Read, Vectors)); }},
    {"exec-mfma", CDNA, is::VALUToExec, is::MFMA, 4, [](Op, Op) { return 4U; }},
    {"mfma-result", GFX90A, is::MFMA, is::VALU | VectorMemory, 19,
     afterMatrix<GFX90A>},
    {"mfma-result", GFX942, is::MFMA, is::VALU | VectorMemory, 19,
     afterMatrix<GFX942>},
    {"mfma-accumulator", GFX90A, is::MFMA, is::MFMA, 17,
     untilAccumulated<GFX90A>},
    {"mfma-accumulator", GFX942, is::MFMA, is::MFMA, 17,
     untilAccumulated<GFX942>},
    {"mfma-overwrite", GFX90A, is::MFMA, is::VALUToVector, 15,
     untilAccumulatorRead<GFX90A>},
    {"mfma-overwrite", GFX942, is::MFMA, is::VALUToVector, 15,
     untilAccumulatorRead<GFX942>},

    {"mfma-result", GFX908, is::MFMA, is::VALU, 18, [](Op A, Op B) {
       return B.is(is::MFMA) ? 4U * feedsFactor(A, B)
              : !touchesResult(A, B) ? 0U
              : isAGPRRead(B) ? A.MatrixPasses + 2U : A.MatrixPasses - 1U; }},
    {"mfma-accumulator", GFX908, is::MFMA, is::MFMA, 2, [](Op A, Op B) {
       const Registers Result = A.get(role::Dst), C = accumulator(B);
       return 2U * (Result.overlaps(C) && !(Result == C)); }},
    {"mfma-overwrite", GFX908, is::MFMA, is::VALUToVector, 13, [](Op A, Op B) {
       return A.MatrixPasses > 2 && isAGPRWrite(B) && B.writes(accumulator(A))
                  ? A.MatrixPasses - 3U : 0U; }},
    {"vgpr-mfma", GFX908, is::VALUToVector, is::VALU, 2, [](Op A, Op B) {
       return 2U * ((B.is(is::MFMA) || isAGPRWrite(B)) &&
                    A.feeds(B, role::Read, {reg::VGPR, 256})); }},
    {"agpr-write", GFX908, is::VALUToVector, is::VALU, 3, [](Op A, Op B) {
       return !A.feeds(B, role::Read, AGPRs) || !isAGPRWrite(A) ? 0U
              : isAGPRRead(B) || feedsFactor(A, B) ? 3U : 1U; }},
    {"agpr-read", GFX908, is::VALUToVector, VectorMemory, 2, [](Op A, Op B) {
       return 2U * (isAGPRRead(A) && touchesResult(A, B)); }},
};
// clang-format on

namespace {

class WaitStateCheck {
  struct Recent {
    const Instruction *Trigger;
    /// By the place in Active, the rows that it may trigger.
    uint64_t Rows;
    /// The fewest wait states since.
    unsigned Age;
  };

public:
  struct State {
    SmallVector<Recent, 8> Triggers;

    bool merge(const State &Other) {
      return mergeLists(
          Triggers, Other.Triggers,
          [](Recent &Old, const Recent &New) -> std::optional<bool> {
            if (Old.Trigger != New.Trigger)
              return std::nullopt;
            const bool IsNearer = New.Age < Old.Age;
            if (IsNearer)
              Old = New;
            return IsNearer;
          });
    }
  };

  explicit WaitStateCheck(Program &P) : P(P) {
    for (const Row &R : Rows)
      if (R.Families & P.GPU) {
        for (unsigned Age = 0; Age < R.Reach; ++Age)
          OpenAt[Age] |= uint64_t(1) << Active.size();
        Active.push_back(&R);
      }
  }
  State atEntry(const Function &) const { return {}; }
  void atReturn(const State &, const Function &, const Instruction &) const {}
  State afterCall(const State &, const State &Callee) const { return Callee; }

  void step(State &S, const Function &, const Instruction &I) {
    const auto [AsTrigger, AsVictim] = rowsOf(I.Op->Is);
    for (Recent &R : S.Triggers) {
      for (uint64_t Both = R.Rows & AsVictim; Both; Both &= Both - 1)
        check(*Active[countr_zero(Both)], R, I);
      R.Age += I.Op->WaitStates;
      R.Rows &= R.Age < OpenAt.size() ? OpenAt[R.Age] : 0;
    }
    erase_if(S.Triggers, [](const Recent &R) { return !R.Rows; });
    if (AsTrigger)
      S.Triggers.push_back({&I, AsTrigger, 0});
  }

private:
  std::pair<uint64_t, uint64_t> rowsOf(Kinds K) {
    auto [It, IsNew] = RowsByKinds.try_emplace(K);
    for (unsigned I = 0; IsNew && I < Active.size(); ++I) {
      It->second.first |= uint64_t(bool(Active[I]->Trigger & K)) << I;
      It->second.second |= uint64_t(bool(Active[I]->Victim & K)) << I;
    }
    return It->second;
  }

  void check(const Row &Hazard, const Recent &R, const Instruction &Victim) {
    const unsigned Needed = Hazard.Needs(*R.Trigger->Op, *Victim.Op);
    assert(Needed <= Hazard.Reach && "the row's reach is too short");
    if (Needed > R.Age)
      P.report(Violation::Hazard, Hazard.Name,
               "wait states between these: " + Twine(R.Age) + ", of " +
                   Twine(Needed) + " needed",
               R.Trigger, Victim);
  }

  Program &P;
  SmallVector<const Row *, 32> Active;
  /// By age, the rows whose triggers may still do harm.
  std::array<uint64_t, 19> OpenAt = {};
  DenseMap<Kinds, std::pair<uint64_t, uint64_t>> RowsByKinds;
};

} // namespace

void checkWaitStates(Program &P) {
  if (P.GPU & GCN)
    followPaths(P, WaitStateCheck(P));
}

} // namespace llvm::wavefold::validate::code
