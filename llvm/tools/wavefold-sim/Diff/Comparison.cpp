//===- Comparison.cpp - Two builds of one kernel --------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Diff/Comparison.h"
#include "Diff/SeededMemory.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"
#include <set>

namespace llvm::wavefold::sim {

// At an effort of 1, a kernel gets MaxTrials trials. It gets fewer once A has
// executed Patience instructions without reaching a new one, or Budget in all.
constexpr unsigned MaxTrials = 200, MinTrials = 24;
constexpr uint64_t Patience = 400'000, Budget = 1'000'000;
/// A side is taken never to finish after this many times the other's steps.
constexpr uint64_t EndlessRatio = 100;

static constexpr const char *SideNames[] = {"A", "B"};

/// The constants that a kernel compares with are the arguments that switch
/// between its paths.
static void collectConstants(const Build &Side, std::set<uint64_t> &Constants) {
  const CodeObject::Symbol *Function = Side.P.Code.symbolAt(Side.K.Entry);
  if (!Function)
    return;
  for (const Instruction *I : Side.P.instructionsOf(*Function))
    if (const auto *Op = std::get_if<AluOp>(&I->Op);
        Op && Op->Semantics->Sig.Dst == sem::None &&
        !isFloat(Op->Semantics->Sig.Src[0]))
      for (const Operand &Src : Op->Src)
        if (Src.Kind == Operand::Constant)
          Constants.insert(Src.Value);
}

static InputGenerator makeGenerator(const Build &A, const Build &B,
                                    uint64_t Seed) {
  std::set<uint64_t> Constants;
  collectConstants(A, Constants);
  collectConstants(B, Constants);
  // Mixing in the name keeps a kernel's inputs the same under --kernel.
  return InputGenerator(A.K, std::min(A.K.MaxWorkItems, B.K.MaxWorkItems),
                        mix(Seed, xxh3_64bits(A.K.Name)),
                        {Constants.begin(), Constants.end()});
}

/// The sign of a NaN that arithmetic made is not defined, and compilers move
/// negations across arithmetic.
static bool areNaNsOfBothSigns(uint32_t A, uint32_t B) {
  auto Matches = [&](uint32_t Field, uint32_t NaN) {
    const uint32_t Magnitude = Field & Field >> 1;
    return (A & Magnitude) == NaN && (B & Magnitude) == NaN;
  };
  auto HalfAgrees = [&](unsigned At) {
    return !((A ^ B) & 0xffffu << At) || Matches(0xffffu << At, 0x7e00u << At);
  };
  return Matches(UINT32_MAX, 0x7fc00000) || Matches(UINT32_MAX, 0x7ff80000) ||
         (HalfAgrees(0) && HalfAgrees(16));
}

namespace {

/// One side's run on one set of inputs.
struct Trial {
  Outcome Result;
  std::unique_ptr<SeededMemory> Memory;
  std::map<uint64_t, Hints> Suggestions;

  bool stoppedBy(Stop::Kind Cause) const {
    return Result.Stopped && Result.Stopped->Cause == Cause;
  }
  void forgetCoverage() {
    for (Instruction *I : Result.NewlyReached)
      I->Reached = false;
    Result.NewlyReached.clear();
  }
};

class Comparison {
public:
  Comparison(Machine &M, const Build &A, const Build &B,
             const DiffOptions &Options)
      : M(M), Sides{A, B}, Options(Options),
        Generator(makeGenerator(A, B, Options.Seed)) {}

  Expected<Verdict> run();

private:
  Error runSide(unsigned Side, const Inputs &In, uint64_t MaxSteps);
  uint64_t stepLimit() const;
  Error runTrial(const Inputs &In);
  Error runBoth(const Inputs &In, uint64_t Limit);
  bool areSameAddress(uint32_t A, uint32_t B) const;
  bool agree(const SeededMemory::Cell &A, const SeededMemory::Cell &B) const;
  std::optional<std::string> firstDifferentStore(const Inputs &In);
  std::optional<std::string> findDifference(const Inputs &In);
  bool isFullyReached() const;

  Machine &M;
  const Build Sides[2];
  const DiffOptions &Options;
  InputGenerator Generator;
  Trial Trials[2];
  /// The steps of A in the longest trial that stored something.
  uint64_t LongestTrial = 0;
  unsigned NumPromising = 0;
  /// All that A has executed.
  uint64_t Spent = 0;
};

} // namespace

Error Comparison::runSide(unsigned Side, const Inputs &In, uint64_t MaxSteps) {
  Trial &T = Trials[Side];
  Dispatch Launch = Generator.makeDispatch(Sides[Side].K, In);
  if (Error E = Launch.validate())
    return E;
  T.Memory = std::make_unique<SeededMemory>(Sides[Side].P.Code, In);
  Launch.publish(*T.Memory);
  if (Error E = T.Memory->mapCode(Sides[Side].P.Code))
    return E;
  HintCollector Collector(Sides[Side].P);
  T.Result =
      M.run(Sides[Side].P, Launch, *T.Memory,
            {MaxSteps, false, nullptr, /*IsComparison=*/true, In.LocalFill,
             [&](uint64_t Hash) { return In.Texels.dword(Hash, 0); },
             Side == 0 ? &Collector : nullptr});
  T.Suggestions = Collector.take();
  if (Side == 0)
    Spent += T.Result.Steps;
  Generator.learnPointers(T.Memory->Touched);
  if (T.stoppedBy(Stop::Unsupported))
    return failure(Twine(SideNames[Side]) + ": " +
                   T.Result.Stopped->describe(Sides[Side].P));
  return Error::success();
}

/// Made-up counts often make loops far too long, so most trials are given up
/// well before the user's limit.
uint64_t Comparison::stepLimit() const {
  if (LongestTrial)
    return std::min(Options.MaxSteps,
                    4 * LongestTrial + 10'000 * Options.Effort);
  return divideCeil(Options.MaxSteps, 10);
}

Error Comparison::runBoth(const Inputs &In, uint64_t Limit) {
  for (unsigned Side : {0, 1})
    if (Error E = runSide(Side, In, Limit))
      return E;
  for (unsigned Side : {0, 1})
    if (Trials[Side].stoppedBy(Stop::Limit) &&
        !Trials[!Side].stoppedBy(Stop::Limit)) {
      Trials[Side].forgetCoverage();
      return runSide(Side, In,
                     Limit + EndlessRatio * Trials[!Side].Result.Steps);
    }
  return Error::success();
}

Error Comparison::runTrial(const Inputs &In) {
  const uint64_t Limit = stepLimit();
  if (Error E = runBoth(In, Limit))
    return E;
  // A few trials get the full limit, if they promise what no other has given.
  const bool IsPromising =
      !LongestTrial || Trials[0].Result.NewlyReached.size() >= 200;
  if (!Trials[0].stoppedBy(Stop::Limit) || !Trials[1].stoppedBy(Stop::Limit) ||
      Limit == Options.MaxSteps || !IsPromising)
    return Error::success();
  ++NumPromising;
  if (NumPromising % 3 != 2 || NumPromising > 6 * Options.Effort)
    return Error::success();
  for (Trial &T : Trials)
    T.forgetCoverage();
  return runBoth(In, Options.MaxSteps);
}

/// Whether both are the low half of the address of the same thing.
bool Comparison::areSameAddress(uint32_t A, uint32_t B) const {
  auto Resolve = [&](unsigned Side, uint32_t Low) {
    const uint64_t Address =
        alignDown(layout::CodeBase, uint64_t(1) << 32) + Low;
    return Sides[Side].P.Code.symbolAt(Address)
               ? Sides[Side].P.Code.describe(Address)
               : SideNames[Side];
  };
  return Resolve(0, A) == Resolve(1, B);
}

bool Comparison::agree(const SeededMemory::Cell &A,
                       const SeededMemory::Cell &B) const {
  // Which bits of a result count as never written is only approximate, so those
  // of either side are left out, as long as both have some.
  const uint32_t Padding = A.Padding | B.Padding;
  if (bool(A.Unwritten & ~Padding) != bool(B.Unwritten & ~Padding))
    return false;
  return !((A.Value ^ B.Value) & ~(A.Unwritten | B.Unwritten)) ||
         areNaNsOfBothSigns(A.Value, B.Value) ||
         areSameAddress(A.Value, B.Value);
}

std::optional<std::string> Comparison::firstDifferentStore(const Inputs &In) {
  std::optional<std::pair<uint32_t, uint64_t>> First;
  for (unsigned Side : {0, 1})
    for (const auto &[Key, Cell] : Trials[Side].Memory->stores())
      if ((!First || std::pair(Cell.Order, Key) < *First) &&
          !agree(Trials[0].Memory->finalValue(Key),
                 Trials[1].Memory->finalValue(Key)))
        First = {Cell.Order, Key};
  if (!First)
    return std::nullopt;

  const uint64_t Key = First->second;
  std::string Place = Generator.describeAddress(In, 4 * Key), Stores;
  for (unsigned Side : {0, 1}) {
    if (auto Variable = Trials[Side].Memory->variableOf(Key))
      Place =
          formatv("offset {0} of {1}", Variable->second, Variable->first->Name);
    const SeededMemory::Cell C = Trials[Side].Memory->finalValue(Key);
    const std::string Value = C.Unwritten ? "a never-written value"
                                          : formatv("{0:x8}", C.Value).str();
    if (C.Stored)
      Stores += formatv("\n  {0} stores {1} from work-item {2} at {3}",
                        SideNames[Side], Value, C.WorkItem,
                        Sides[Side].P.describe(C.Instruction));
    else
      Stores += formatv("\n  {0} does not store there, and leaves {1}",
                        SideNames[Side], Value);
  }
  return Place + Stores;
}

/// At least one side has finished.
std::optional<std::string> Comparison::findDifference(const Inputs &In) {
  for (unsigned Side : {0, 1})
    if (const std::optional<Stop> &S = Trials[Side].Result.Stopped)
      return formatv("{0} finishes, but in {1} {2}", SideNames[!Side],
                     SideNames[Side], S->describe(Sides[Side].P));
  return firstDifferentStore(In);
}

bool Comparison::isFullyReached() const {
  return all_of(Sides, [](const Build &Side) {
    const CodeObject::Symbol *Function = Side.P.Code.symbolAt(Side.K.Entry);
    return Function &&
           all_of(Side.P.instructionsOf(*Function), [](const Instruction *I) {
             return I->Reached || I->Class == InstClass::Nop;
           });
  });
}

Expected<Verdict> Comparison::run() {
  Verdict V{Verdict::Same};
  std::string WhyStopped;
  bool HasStored = false;
  uint64_t SpentAtLastFind = 0;
  for (unsigned Number = 0; Number < MaxTrials * Options.Effort; ++Number) {
    const bool IsStale = HasStored && V.NumTrials >= MinTrials &&
                         Spent - SpentAtLastFind > Patience * Options.Effort;
    if (IsStale ||
        Spent > (HasStored ? Budget * Options.Effort
                           : SaturatingMultiply<uint64_t>(Options.MaxSteps,
                                                          5 * Options.Effort)))
      break;
    const Inputs In = Generator.next();
    Error Status = runTrial(In);
    if (Status || (Trials[0].Result.Stopped && Trials[1].Result.Stopped)) {
      for (Trial &T : Trials)
        T.forgetCoverage();
      if (Status)
        return Status;
      // The inputs are to blame, or a fault that both builds have.
      if (WhyStopped.empty() || Trials[0].Result.Steps >= Options.MaxSteps)
        WhyStopped = Trials[0].Result.Stopped->describe(Sides[0].P);
      continue;
    }

    ++V.NumTrials;
    const bool IsFind = !Trials[0].Result.NewlyReached.empty() ||
                        !Trials[1].Result.NewlyReached.empty();
    for (unsigned Side : {0, 1}) {
      V.Steps[Side] += Trials[Side].Result.Steps;
      Trials[Side].Result.NewlyReached.clear();
    }
    if (std::optional<std::string> Difference = findDifference(In)) {
      V.Kind = Verdict::Different;
      V.Detail = formatv("{0}\n  in trial {1} of seed {2}: {3}", *Difference,
                         Number, Options.Seed, Generator.describe(In));
      return V;
    }
    const bool Stores =
        any_of(Trials[0].Memory->stores(),
               [](const auto &Entry) { return !Entry.second.Unwritten; });
    if (Stores)
      LongestTrial = std::max(LongestTrial, Trials[0].Result.Steps);
    if (IsFind || (Stores && !HasStored)) {
      Generator.keep(In);
      SpentAtLastFind = Spent;
    }
    HasStored |= Stores;
    Generator.follow(In, Trials[0].Suggestions, IsFind);
  }

  // Agreeing on nothing is no evidence, unless there is nothing more to do.
  if (HasStored || (V.NumTrials && isFullyReached()))
    return V;
  V.Kind = Verdict::NotRun;
  V.Detail =
      !V.NumTrials ? "both sides stop on every input; in A " + WhyStopped
      : WhyStopped.empty()
          ? "no input made it store anything"
          : "on every input it stores nothing or both sides stop; in A " +
                WhyStopped;
  return V;
}

Verdict compareKernels(Machine &M, const Build &A, const Build &B,
                       const DiffOptions &Options) {
  auto SameShape = [](const Argument &X, const Argument &Y) {
    return X.Size == Y.Size && X.isByValue() == Y.isByValue() &&
           X.isLocalPointer() == Y.isLocalPointer();
  };
  if (!all_of_zip(A.K.Args, B.K.Args, SameShape))
    return {Verdict::NotRun, "its arguments differ between A and B"};
  Expected<Verdict> V = Comparison(M, A, B, Options).run();
  return V ? std::move(*V) : Verdict{Verdict::NotRun, toString(V.takeError())};
}

} // namespace llvm::wavefold::sim
