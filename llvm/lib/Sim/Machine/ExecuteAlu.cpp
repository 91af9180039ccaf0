//===- ExecuteAlu.cpp - Applies the table of semantics --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A scalar instruction runs as a vector one with a single lane.
///
//===----------------------------------------------------------------------===//

#include "ISA/Concrete.h"
#include "ISA/Semantics/FloatBits.h"
#include "Sim/Machine/Executor.h"

namespace llvm::wavefold::sim {
using namespace isa;
using namespace sem;

/// An instruction's results, before they are written.
struct Executor::Computed {
  Batch B;
  /// The lanes that write.
  uint64_t Lanes;
  Datum Flags;
  /// Whether Unwritten is filled in.
  bool IsSuspect;
  uint64_t Unwritten[MaxLanes];
};

// These take copies, so that the compiler can hoist most of their work out
// of the loop.

[[gnu::flatten, gnu::noinline]] static void
readSources(const Signature Sig, unsigned N, const SourceModifiers Mods, Mode M,
            Batch &B) {
  auto Loop =
      [&](const Signature Known, const SourceModifiers KnownMods)
          __attribute__((always_inline)) {
            uint64_t *Values = B.Src[N];
            for (size_t Lane = B.Begin, End = B.End; Lane < End; ++Lane)
              Values[Lane] =
                  readSource<Word>(Values[Lane], Known, 0, KnownMods, M).Bits;
          };
  // Constants give the common cases short loops of their own.
  const Type Ty = Sig.Src[N];
  const SourceModifiers OnlySign = {0, 0, false, Mods.Abs, Mods.Neg};
  const bool IsWhole = !Mods.Offset && !Mods.Width && !Mods.FromHalf;
  const SourceModifiers OnlyField = {Mods.Offset,      Mods.Width,  false,
                                     Mods.Abs,         Mods.Neg,    false,
                                     Mods.HighFromLow, Mods.NegHigh};
  const bool IsField = !Mods.Sext && !Mods.FromHalf && bitsOf(Ty) <= 32 &&
                       !flushesSource(Sig, elementOf(Ty), M);
  if (Ty == F64 && IsWhole && !flushesSource(Sig, F64, M))
    Loop(unary(F64, KeepsDenormals), OnlySign);
  else if (Ty == F32 && IsWhole && !flushesSource(Sig, F32, M))
    Loop(unary(F32, KeepsDenormals), OnlySign);
  else if (Ty == F32 && IsWhole)
    Loop(unary(F32, FlushesDenormals), OnlySign);
  else if (Ty == V2F32 && !Mods.FromHalf)
    Loop(unary(V2F32, Sig.Traits), Mods);
  else if (bitsOf(Ty) == 16 && IsField)
    Loop(unary(I16), OnlyField);
  else if (Ty == I32 && IsField)
    Loop(unary(I32), OnlyField);
  else if (isPair(Ty) && IsField)
    Loop(unary(V2I16), OnlyField);
  else
    Loop(unary(Ty, Sig.Traits), Mods);
}

[[gnu::flatten, gnu::noinline]] static void
finishResults(const Signature Sig, const ResultModifiers Mods, Mode M,
              Batch &B) {
  for (size_t Lane = B.Begin, End = B.End; Lane < End; ++Lane)
    B.Result[Lane] = finishResult<Word>(B.Result[Lane], Sig, Mods, M).Bits;
}

WAVEFOLD_LANE_LOOPS static void placeResults(const Type Ty,
                                             const ResultModifiers Mods,
                                             const uint64_t *__restrict Old,
                                             Batch &B) {
  for (size_t Lane = B.Begin, End = B.End; Lane < End; ++Lane)
    B.Result[Lane] = placeResult(B.Result[Lane], Old[Lane], Ty, Mods);
}

WAVEFOLD_LANE_LOOPS static void spreadFlags(uint64_t Flags, Batch &B) {
  for (size_t Lane = B.Begin, End = B.End; Lane < End; ++Lane)
    B.Flag[Lane] = Flags >> Lane & 1;
}

WAVEFOLD_LANE_LOOPS static uint64_t collectFlags(const Batch &B) {
  uint64_t Flags = 0;
  for (size_t Lane = B.Begin, End = B.End; Lane < End; ++Lane)
    Flags |= B.Flag[Lane] << Lane;
  return Flags;
}

/// Runs the semantics on the raw sources in \p B, and returns the flags.
static uint64_t evaluate(const AluOp &Op, Mode M, uint64_t FlagsIn, Batch &B) {
  const Signature &Sig = Op.Semantics->Sig;
  for (unsigned N = 0; N < 3; ++N)
    if (!(Op.PlainSourceModes[N] >> M.denormalMode() & 1))
      readSources(Sig, N, Op.Mods.Src[N], M, B);
  if (Sig.has(ReadsFlag))
    spreadFlags(FlagsIn, B);

  B.Context = makeContext(Sig, Op.Mods, M);
  Op.Semantics->Run(B);

  // Writing to registers truncates, which is all that most results need.
  if (!(Op.PlainResultModes >> M.denormalMode() & 1))
    finishResults(Sig, Op.Mods.Dst, M, B);
  return Sig.has(WritesFlag) ? collectFlags(B) : 0;
}

/// Sets the sign of each NaN that arithmetic has given.
static void negateNaNs(Type Dst, Batch &B) {
  const Type Ty = elementOf(Dst);
  if (!isFloat(Ty))
    return;
  for (unsigned Lane = B.Begin; Lane < B.End; ++Lane)
    for (unsigned At = 0; At < bitsOf(Dst); At += bitsOf(Ty))
      if ((B.Result[Lane] >> At & lowMask(bitsOf(Ty))) == quietNaN(Ty))
        B.Result[Lane] |= signBit(Ty) << At;
}

/// The lanes whose source under \p Shuffle exists and may be read.
static uint64_t lanesWithSource(const LaneShuffle &Shuffle, uint64_t Exec) {
  uint64_t Valid = Shuffle.InRange;
  if (!Shuffle.FetchesInactive)
    forEachLane(Valid, [&](unsigned Lane) {
      Valid ^= (~Exec >> Shuffle.Source[Lane] & 1) << Lane;
    });
  return Valid;
}

/// Gives each lane the first source of the lane that it reads.
static void shuffle(const LaneShuffle &Shuffle, uint64_t Exec, Batch &B) {
  uint64_t Before[MaxLanes];
  copy(B.Src[0], Before);
  const uint64_t HasSource = lanesWithSource(Shuffle, Exec);
  for (unsigned Lane = B.Begin; Lane < B.End; ++Lane)
    B.Src[0][Lane] = HasSource >> Lane & 1 ? Before[Shuffle.Source[Lane]] : 0;
}

/// Finds the bits of the result that depend on never-written ones by trying
/// several values for those. That needs no rule for each instruction, and never
/// accuses a result that does not depend on them, such as the masked or
/// unselected values that compilers leave undefined all the time.
void Executor::computeWithUnwritten(const AluOp &Op, Computed &C) {
  const Signature &Sig = Op.Semantics->Sig;
  Batch &B = C.B;
  const uint64_t HasSource =
      Op.Shuffle ? lanesWithSource(*Op.Shuffle, exec()) : 0;
  const Datum FlagsIn = W->Regs.read(Op.FlagIn);
  Datum Sources[3][MaxLanes];
  uint64_t Suspects = FlagsIn.Unwritten, Blanks = 0;
  for (unsigned N = 0; N < Sig.numSources(); ++N) {
    const SourceModifiers &Mods = Op.Mods.Src[N];
    const uint64_t Used = lowMask(Mods.Width ? Mods.Width : bitsOf(Sig.Src[N]))
                          << Mods.Offset;
    forEachLane(C.Lanes, [&](unsigned Lane) {
      Datum &D = Sources[N][Lane];
      if (N || !Op.Shuffle)
        D = W->Regs.read(Op.Src[N], Lane);
      else if (HasSource >> Lane & 1)
        D = W->Regs.read(Op.Src[N], Op.Shuffle->Source[Lane]);
      if (!isPair(Sig.Src[N]))
        D.Unwritten &= Used;
      Suspects |= uint64_t(D.Unwritten != 0) << Lane;
      Blanks |= uint64_t(D.Unwritten == Used) << Lane;
    });
  }

  // The pattern depends on the register, so that x - x is still 0.
  auto Attempt = [&](unsigned Round) {
    auto Vary = [Round](Datum D, unsigned Reg) {
      return D.Value ^
             (D.Unwritten & (Round < 2 ? -uint64_t(Round) : mix(Round, Reg)));
    };
    for (unsigned N = 0; N < Sig.numSources(); ++N)
      for (unsigned Lane = B.Begin; Lane < B.End; ++Lane)
        B.Src[N][Lane] = Vary(Sources[N][Lane], Op.Src[N].Reg);
    return evaluate(Op, W->Mode, Vary(FlagsIn, Op.FlagIn.Reg), B);
  };
  C.Flags = {Attempt(0), 0};
  C.IsSuspect = Suspects & C.Lanes;
  if (!C.IsSuspect)
    return;

  constexpr unsigned NumRounds = 4;
  uint64_t First[MaxLanes];
  std::copy(B.Result + B.Begin, B.Result + B.End, First + B.Begin);
  std::fill(C.Unwritten + B.Begin, C.Unwritten + B.End, 0);
  for (unsigned Round = 1; Round < NumRounds; ++Round) {
    C.Flags.Unwritten |= C.Flags.Value ^ Attempt(Round);
    for (unsigned Lane = B.Begin; Lane < B.End; ++Lane)
      C.Unwritten[Lane] |= B.Result[Lane] ^ First[Lane];
  }
  std::copy(First + B.Begin, First + B.End, B.Result + B.Begin);
  // A few tries would miss the one value that a test for equality wants.
  if (Sig.Dst == None)
    C.Flags.Unwritten |= Blanks;
}

void Executor::compute(const AluOp &Op, Computed &C) {
  C.Lanes = Op.IsVector ? exec() : 1;
  if (const LaneShuffle *Shuffle = Op.Shuffle.get())
    C.Lanes &=
        Shuffle->Writes &
        (Shuffle->ZeroFills ? UINT64_MAX : lanesWithSource(*Shuffle, C.Lanes));
  C.Flags = {};
  C.IsSuspect = false;
  if (!C.Lanes)
    return;
  C.B.Begin = countr_zero(C.Lanes);
  C.B.End = bit_width(C.Lanes);
  C.B.ApproximationError = Options.ApproximationError;
  Result.HasApproximated |= Op.Semantics->Sig.has(Approximates);

  const Datum FlagsIn = W->Regs.read(Op.FlagIn);
  uint64_t Suspects = FlagsIn.Unwritten;
  for (const Operand &Src : Op.Src)
    Suspects |= W->Regs.suspectLanes(Src);
  if (Suspects & (Op.Shuffle ? AllLanes : C.Lanes)) {
    computeWithUnwritten(Op, C);
  } else {
    if (Op.Shuffle) {
      W->Regs.gather(Op.Src[0], 0, WaveSize, C.B.Src[0]);
      shuffle(*Op.Shuffle, exec(), C.B);
    }
    for (unsigned N = bool(Op.Shuffle); N < 3 && Op.Src[N]; ++N)
      W->Regs.gather(Op.Src[N], C.B.Begin, C.B.End, C.B.Src[N]);
    C.Flags.Value = evaluate(Op, W->Mode, FlagsIn.Value, C.B);
  }
  C.Flags = C.Flags & C.Lanes;
  if (Options.NegatesNaNs)
    negateNaNs(Op.Semantics->Sig.Dst, C.B);
}

void Executor::commit(const AluOp &Op, Computed &C) {
  const Signature &Sig = Op.Semantics->Sig;
  RegisterFile &Regs = W->Regs;
  auto ResultOf = [&](unsigned Lane) {
    return Datum{C.B.Result[Lane], C.IsSuspect ? C.Unwritten[Lane] : 0};
  };

  if (!Op.IsVector) {
    const Operand Exec = Operand::registers(reg::Exec, bitsOf(Sig.Dst) / 32);
    if (Op.Dst)
      Regs.write(Op.Dst, 0, Sig.has(SavesExec) ? Regs.read(Exec) : ResultOf(0));
    if (Sig.has(WritesExec))
      Regs.write(Exec, 0, ResultOf(0));
  } else if (const bool IsPart = bitsOf(Sig.Dst) == 16 || Op.Mods.Dst.Width;
             !Op.Dst || !C.Lanes || !(IsPart || C.IsSuspect)) {
    Regs.scatter(Op.Dst, C.Lanes, C.B.Result);
  } else if (!C.IsSuspect && !(Regs.suspectLanes(Op.Dst) & C.Lanes)) {
    uint64_t Old[MaxLanes];
    Regs.gather(Op.Dst, C.B.Begin, C.B.End, Old);
    placeResults(Sig.Dst, Op.Mods.Dst, Old, C.B);
    Regs.scatter(Op.Dst, C.Lanes, C.B.Result);
  } else {
    forEachLane(C.Lanes, [&](unsigned Lane) {
      // Placing only moves bits, so it does the same to the unwritten ones.
      const Datum New = ResultOf(Lane), Old = Regs.read(Op.Dst, Lane);
      Regs.write(
          Op.Dst, Lane,
          {placeResult(New.Value, Old.Value, Sig.Dst, Op.Mods.Dst),
           placeResult(New.Unwritten, Old.Unwritten, Sig.Dst, Op.Mods.Dst)});
    });
  }

  Regs.write(Op.FlagOut, 0, C.Flags);
  if (Op.IsVector && Sig.has(WritesExec))
    Regs.write(execRegister(), 0, C.Flags);
}

void Executor::executeDirect(const AluOp &Op) {
  Computed C;
  compute(Op, C);
  commit(Op, C);
}

void Executor::executeIndexed(AluOp Op) {
  uint64_t Index = W->Regs.read(Operand::registers(reg::M0)).Value;
  unsigned Relative = Op.Relative;
  if (Relative) {
    require(Operand::registers(reg::M0), std::nullopt, "a register index");
  } else {
    Relative = Index >> 12 & 15;
    Index &= 0xff;
  }
  for (auto [N, Each] :
       enumerate(std::array{&Op.Src[0], &Op.Src[1], &Op.Src[2], &Op.Dst})) {
    if (!(Relative >> N & 1) || !Each->isRegister() ||
        Each->isVector() != Op.IsVector)
      continue;
    // The compiler folds negative offsets into the index.
    const uint32_t Reg = Each->Reg + Index;
    const unsigned First = Op.IsVector ? reg::VGPR0 : 0,
                   End = Op.IsVector ? reg::AGPR0 : reg::TTMP0;
    if (Reg < First || Reg > End - Each->Dwords) {
      // The hardware drops such a write, and reads some other register.
      if (Each != &Op.Dst)
        forEachLane(Op.IsVector ? exec() : 1, [&](unsigned Lane) {
          W->Regs.write(Op.Dst, Lane, {0, UINT64_MAX});
        });
      return;
    }
    Each->Reg = Reg;
  }
  executeDirect(Op);
}

void Executor::execute(const AluOp &Op) {
  if (Op.HasFloatRows && executeFloatRows(Op))
    return;
  if (Op.Relative || (W->IsIndexing && Op.IsVector))
    executeIndexed(Op);
  else
    executeDirect(Op);
}

void Executor::execute(const DualOp &Op) {
  if (executeFloatRows(Op))
    return;
  Computed X, Y;
  compute(Op.X, X);
  compute(Op.Y, Y);
  commit(Op.X, X);
  commit(Op.Y, Y);
}

} // namespace llvm::wavefold::sim
