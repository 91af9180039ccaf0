//===- Comparison.cpp - Two builds of one kernel --------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Diff/Comparison.h"
#include "Sim/Diff/SeededMemory.h"
#include "Sim/Run/ElementType.h"
#include "Sim/Timing/Profile.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"
#include <cmath>
#include <set>

#define DEBUG_TYPE "sim-diff"

namespace llvm::wavefold::sim {

// At an effort of 1, a kernel gets MaxTrials trials. It gets fewer once A has
// executed Patience instructions without reaching a new one, or Budget in all.
constexpr unsigned MaxTrials = 200, MinTrials = 24;
constexpr uint64_t Patience = 400'000, Budget = 1'000'000;
/// What A may execute in distant groups, once it has tried the first places.
constexpr uint64_t DistantBudget = 200'000;
constexpr unsigned MinDistantPlaces = 2;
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
                        A.K.HasUniformGroups || B.K.HasUniformGroups,
                        mix(Seed, xxh3_64bits(A.K.Name)),
                        {Constants.begin(), Constants.end()});
}

/// Whether two dwords only differ in the signs of NaNs, if they hold floats of
/// \p Bytes bytes. For a double they are its high half.
static bool areNaNsOfBothSigns(uint32_t A, uint32_t B, unsigned Bytes) {
  auto Agree = [&](uint32_t Field, uint32_t NaN) {
    const uint32_t Magnitude = Field & Field >> 1;
    return !((A ^ B) & Field) ||
           ((A & Magnitude) == NaN && (B & Magnitude) == NaN);
  };
  if (Bytes == 2)
    return Agree(0xffff, 0x7e00) && Agree(0xffff0000, 0x7e000000);
  return Agree(UINT32_MAX, Bytes == 4 ? 0x7fc00000 : 0x7ff80000);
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
  Comparison(Machine &M, const Build &A, const Build &B, ArrayRef<Build> Fills,
             const DiffOptions &Options)
      : M(M), Sides{A, B}, Fills(Fills), Options(Options),
        Generator(makeGenerator(A, B, Options.Seed)) {}

  Expected<Verdict> run();

private:
  /// The dwords that differ, by their keys in SeededMemory.
  using Keys = std::vector<uint64_t>;
  enum class Ending { Dropped, Silent, Stored, Different };

  Expected<Trial> execute(const Build &Side, const Inputs &In, RunOptions How);
  Trial executeAgain(const Build &Side, const Inputs &In, RunOptions How = {});
  Error runSide(unsigned Side, const Inputs &In, uint64_t MaxSteps);
  uint64_t stepLimit() const;
  Error runTrial(const Inputs &In);
  Error runBoth(const Inputs &In, uint64_t Limit);

  bool areSameAddress(uint32_t A, uint32_t B) const;
  bool agree(const SeededMemory::Cell &A, const SeededMemory::Cell &B) const;
  Keys differingStores(const Trial (&Pair)[2]) const;
  void decideBothWays(const Inputs &In);
  bool isDeclaredNaN(uint64_t Key) const;
  void dropSignsOfNaNs(const Inputs &In, Keys &Differing);
  bool dropUndefined(const Inputs &In, Keys &Differing);
  std::string describeStores(const Inputs &In, uint64_t Key) const;
  std::optional<std::string> findDescriptorFault() const;
  std::optional<std::string> findDifference(const Inputs &In);

  Expected<Ending> compareOn(const Inputs &In);
  Error search();
  Error visitDistantGroups();
  bool isFullyReached() const;
  void modelTime(const Inputs &In);

  Machine &M;
  const Build Sides[2];
  const ArrayRef<Build> Fills;
  const DiffOptions &Options;
  InputGenerator Generator;
  Trial Trials[2];
  Verdict V{Verdict::Same};
  /// The first inputs on which both sides finished.
  std::optional<Inputs> FirstFinished;
  /// Those of the longest trial that stored something.
  std::optional<Inputs> Longest;
  std::string WhyStopped;
  bool HasStored = false, UsesUndefined = false;
  /// The steps of A in the longest trial that stored something.
  uint64_t LongestTrial = 0;
  unsigned NumStarted = 0, NumPromising = 0;
  /// All that A has executed.
  uint64_t Spent = 0;
};

} // namespace

Expected<Trial> Comparison::execute(const Build &Side, const Inputs &In,
                                    RunOptions How) {
  Dispatch Launch = Generator.makeDispatch(Side.K, In);
  if (Error E = Launch.validate())
    return E;
  Trial T;
  T.Memory = std::make_unique<SeededMemory>(Side.P.Code, In);
  Launch.publish(*T.Memory);
  if (Error E = T.Memory->mapCode(Side.P.Code))
    return E;
  How.IsComparison = true;
  How.LocalFill = In.LocalFill;
  How.HashToValue = [&](uint64_t Hash) { return In.Texels.dword(Hash, 0); };
  T.Result = M.run(Side.P, Launch, *T.Memory, How);
  return T;
}

/// A run that explains a difference, and is no part of the search. It has no
/// memory unless it finishes.
Trial Comparison::executeAgain(const Build &Side, const Inputs &In,
                               RunOptions How) {
  How.MaxSteps = Options.MaxSteps;
  for (const Trial &T : Trials)
    if (!T.Result.Stopped)
      How.MaxSteps = std::max(How.MaxSteps, EndlessRatio * T.Result.Steps);
  Trial T = expectedToOptional(execute(Side, In, How)).value_or(Trial());
  T.forgetCoverage();
  if (T.Result.Stopped)
    T.Memory.reset();
  return T;
}

Error Comparison::runSide(unsigned Side, const Inputs &In, uint64_t MaxSteps) {
  Trial &T = Trials[Side];
  HintCollector Collector(Sides[Side].P);
  RunOptions How{MaxSteps};
  if (Side == 0)
    How.Observers.push_back(&Collector);
  if (Error E = execute(Sides[Side], In, How).moveInto(T))
    return E;
  LLVM_DEBUG(dbgs() << "  " << SideNames[Side] << " takes " << T.Result.Steps
                    << " steps: "
                    << (T.Result.Stopped ? T.Result.Stopped->What : "finished")
                    << '\n');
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
         areSameAddress(A.Value, B.Value);
}

/// In the order of the stores.
Comparison::Keys Comparison::differingStores(const Trial (&Pair)[2]) const {
  std::vector<std::pair<uint32_t, uint64_t>> Found;
  for (const Trial &T : Pair)
    for (const auto &[Key, Cell] : T.Memory->stores())
      if (!agree(Pair[0].Memory->finalValue(Key),
                 Pair[1].Memory->finalValue(Key)))
        Found.emplace_back(Cell.Order, Key);
  sort(Found);
  auto Differing = make_second_range(Found);
  return {Differing.begin(), Differing.end()};
}

/// Whether a register that holds an undefined value counts as never written
/// depends on what it held before, so only one side may stop at a branch on it.
/// If that side stores the same whichever way it goes, it is taken to finish.
void Comparison::decideBothWays(const Inputs &In) {
  for (unsigned Side : {0, 1}) {
    if (!Trials[Side].stoppedBy(Stop::Undecided) ||
        Trials[!Side].Result.Stopped)
      continue;
    Trial Ways[2];
    for (bool Flips : {false, true}) {
      RunOptions How;
      How.FlipsUndecided = Flips;
      Ways[Flips] = executeAgain(Sides[Side], In, How);
    }
    if (Ways[0].Memory && Ways[1].Memory && differingStores(Ways).empty()) {
      Ways[0].Result.NewlyReached = std::move(Trials[Side].Result.NewlyReached);
      Trials[Side] = std::move(Ways[0]);
    }
  }
}

/// Whether both sides leave a NaN in a buffer that is declared to hold floats.
bool Comparison::isDeclaredNaN(uint64_t Key) const {
  const std::optional<unsigned> Index = Generator.argumentAt(4 * Key);
  if (!Index || Trials[0].Memory->variableOf(Key))
    return false;
  const std::optional<ElementType> Type =
      ElementType::ofSourceType(Sides[0].K.Args[*Index].DeclaredType);
  return Type && Type->Kind == 'f' && (Type->Bytes < 8 || Key % 2) &&
         areNaNsOfBothSigns(Trials[0].Memory->finalValue(Key).Value,
                            Trials[1].Memory->finalValue(Key).Value,
                            Type->Bytes);
}

/// The sign of a NaN is not defined, and compilers move negations across
/// arithmetic. An integer with the same bits has no such freedom. Where no type
/// says which it is, a float is what changes sign when arithmetic's NaNs do.
void Comparison::dropSignsOfNaNs(const Inputs &In, Keys &Differing) {
  std::vector<Trial> Negated;
  RunOptions How;
  How.NegatesNaNs = true;
  erase_if(Differing, [&](uint64_t Key) {
    const SeededMemory::Cell Cells[] = {Trials[0].Memory->finalValue(Key),
                                        Trials[1].Memory->finalValue(Key)};
    if ((Cells[0].Unwritten & ~Cells[0].Padding) ||
        (Cells[1].Unwritten & ~Cells[1].Padding) ||
        none_of(std::array{2u, 4u, 8u}, [&](unsigned Bytes) {
          return areNaNsOfBothSigns(Cells[0].Value, Cells[1].Value, Bytes);
        }))
      return false;
    if (isDeclaredNaN(Key))
      return true;
    if (Negated.empty())
      for (const Build &Side : Sides)
        Negated.push_back(executeAgain(Side, In, How));
    uint32_t Free = 0;
    for (auto [T, Cell] : zip_equal(Negated, Cells))
      if (T.Memory)
        Free |= T.Memory->finalValue(Key).Value ^ Cell.Value;
    return !((Cells[0].Value ^ Cells[1].Value) & ~Free);
  });
}

/// Drops the dwords that depend on the fill. Returns whether anything does.
bool Comparison::dropUndefined(const Inputs &In, Keys &Differing) {
  if (Fills.empty())
    return false;
  Trial Pair[2] = {executeAgain(Fills.front(), In)};
  Keys Undefined;
  auto OnlyOneStores = [](const Trial(&Two)[2], uint64_t Key) {
    return Two[0].Memory && Two[1].Memory &&
           Two[0].Memory->finalValue(Key).Stored !=
               Two[1].Memory->finalValue(Key).Stored;
  };
  bool StopsDiffer = false, PlacesDiffer = false;
  for (const Build &Fill : Fills.drop_front()) {
    Pair[1] = executeAgain(Fill, In);
    StopsDiffer |= !Pair[0].Memory != !Pair[1].Memory;
    if (Pair[0].Memory && Pair[1].Memory)
      for (uint64_t Key : differingStores(Pair)) {
        Undefined.push_back(Key);
        PlacesDiffer |= OnlyOneStores(Pair, Key);
      }
  }
  sort(Undefined);
  // A store whose address depends on the fill can land anywhere.
  erase_if(Differing, [&](uint64_t Key) {
    return binary_search(Undefined, Key) ||
           (PlacesDiffer && OnlyOneStores(Trials, Key));
  });
  return StopsDiffer || !Undefined.empty();
}

std::string Comparison::describeStores(const Inputs &In, uint64_t Key) const {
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

std::optional<std::string> Comparison::findDescriptorFault() const {
  for (unsigned Side : {0, 1}) {
    const Outcome &Own = Trials[Side].Result, &Other = Trials[!Side].Result;
    // Made-up indices overrun LDS too, but then they do so on both sides.
    const bool LacksLocal =
        Own.Overrun && !Other.Overrun && !Other.Stopped &&
        Sides[Side].K.Descriptor.group_segment_fixed_size <
            Sides[!Side].K.Descriptor.group_segment_fixed_size;
    const bool IsStopped = Trials[Side].stoppedBy(Stop::Descriptor);
    if (IsStopped || LacksLocal)
      return formatv(
          "in {0} {1}", SideNames[Side],
          (IsStopped ? Own.Stopped : Own.Overrun)->describe(Sides[Side].P));
  }
  return std::nullopt;
}

std::optional<std::string> Comparison::findDifference(const Inputs &In) {
  assert((!Trials[0].Result.Stopped || !Trials[1].Result.Stopped) &&
         "neither side has finished");
  Keys Differing;
  for (unsigned Side : {0, 1})
    if (const std::optional<Stop> &S = Trials[Side].Result.Stopped) {
      if (!dropUndefined(In, Differing))
        return formatv("{0} finishes, but in {1} {2}", SideNames[!Side],
                       SideNames[Side], S->describe(Sides[Side].P));
      UsesUndefined = true;
      return std::nullopt;
    }
  Differing = differingStores(Trials);
  dropSignsOfNaNs(In, Differing);
  if (Differing.empty())
    return std::nullopt;
  dropUndefined(In, Differing);
  if (!Differing.empty())
    return describeStores(In, Differing.front());
  UsesUndefined = true;
  return std::nullopt;
}

/// Runs one trial, and notes its result in the verdict.
Expected<Comparison::Ending> Comparison::compareOn(const Inputs &In) {
  const unsigned Number = NumStarted++;
  LLVM_DEBUG(dbgs() << Sides[0].K.Name << ", trial " << Number << ": "
                    << Generator.describe(In) << '\n');
  if (Error E = runTrial(In))
    return E;
  decideBothWays(In);
  std::optional<std::string> Difference = findDescriptorFault();
  if (!Difference && Trials[0].Result.Stopped && Trials[1].Result.Stopped) {
    for (Trial &T : Trials)
      T.forgetCoverage();
    // The inputs are to blame, or a fault that both builds have.
    if (WhyStopped.empty() || Trials[0].Result.Steps >= Options.MaxSteps)
      WhyStopped = Trials[0].Result.Stopped->describe(Sides[0].P);
    return Ending::Dropped;
  }

  ++V.NumTrials;
  if (!FirstFinished)
    FirstFinished = In;
  if (!Difference)
    Difference = findDifference(In);
  if (Difference) {
    V.Kind = Verdict::Different;
    V.Detail = formatv("{0}\n  in trial {1} of seed {2}: {3}", *Difference,
                       Number, Options.Seed, Generator.describe(In));
    return Ending::Different;
  }
  if (all_of(Trials[0].Memory->stores(),
             [](const auto &Entry) { return Entry.second.Unwritten; }))
    return Ending::Silent;
  HasStored = true;
  return Ending::Stored;
}

Error Comparison::search() {
  uint64_t SpentAtLastFind = 0;
  while (NumStarted < MaxTrials * Options.Effort) {
    const bool IsStale = HasStored && V.NumTrials >= MinTrials &&
                         Spent - SpentAtLastFind > Patience * Options.Effort;
    if (IsStale ||
        Spent > (HasStored ? Budget * Options.Effort
                           : SaturatingMultiply<uint64_t>(Options.MaxSteps,
                                                          5 * Options.Effort)))
      break;
    const Inputs In = Generator.next();
    const bool HadStored = HasStored;
    Expected<Ending> End = compareOn(In);
    if (!End || *End == Ending::Different)
      return End.takeError();
    if (*End == Ending::Dropped)
      continue;

    const bool IsFind = !Trials[0].Result.NewlyReached.empty() ||
                        !Trials[1].Result.NewlyReached.empty();
    for (unsigned Side : {0, 1})
      V.Steps[Side] += Trials[Side].Result.Steps;
    if (*End == Ending::Stored && Trials[0].Result.Steps > LongestTrial) {
      LongestTrial = Trials[0].Result.Steps;
      Longest = In;
    }
    if (IsFind || HasStored != HadStored) {
      Generator.keep(In, *End == Ending::Stored);
      SpentAtLastFind = Spent;
    }
    Generator.follow(In, Trials[0].Suggestions, IsFind);
  }
  return Error::success();
}

/// The search keeps grids small, and so never sees a large ID. Which arguments
/// are bounds that must grow with the grid is found by trying.
Error Comparison::visitDistantGroups() {
  const uint64_t Limit = Spent + DistantBudget * Options.Effort;
  uint64_t Working = UINT64_MAX;
  for (auto [Index, Groups] :
       enumerate(Generator.distantGroups(Options.Effort))) {
    const uint64_t Some = mix(Options.Seed, Index), Others = mix(Some, 0);
    // What worked last comes second now and then, since raising an argument
    // that is no bound can hide a path.
    const bool Varies = Index % 3 == 2;
    for (uint64_t Raised :
         {Varies ? Working & Some : Working, Varies ? Working : 0, Some, ~Some,
          Others, ~Others}) {
      if (Index >= MinDistantPlaces && Spent > Limit)
        return Error::success();
      Expected<Ending> End =
          compareOn(Generator.moveTo(Groups, Raised, *FirstFinished));
      if (!End || *End == Ending::Different)
        return End.takeError();
      if (*End != Ending::Stored)
        continue;
      if (!Varies)
        Working = Raised;
      break;
    }
  }
  return Error::success();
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

void Comparison::modelTime(const Inputs &In) {
  std::array<uint64_t, 2> Cycles = {};
  for (auto [Side, Result] : zip_equal(Sides, Cycles)) {
    const Dispatch Launch = Generator.makeDispatch(Side.K, In);
    Profiler Timer(Side.P.Code, Launch, nearestHardware(*Side.P.Code.GPU));
    RunOptions How;
    Timer.attach(How);
    if (!executeAgain(Side, In, How).Memory)
      return;
    const std::optional<double> Time =
        expectedToOptional(Timer.cyclesOfGroup());
    if (!Time)
      return;
    Result = std::llround(*Time);
  }
  V.Cycles = Cycles;
}

Expected<Verdict> Comparison::run() {
  if (Error E = search())
    return E;
  if (Options.ModelsTime && V.Kind == Verdict::Same && Longest)
    modelTime(*Longest);
  if (V.Kind == Verdict::Same && FirstFinished)
    if (Error E = visitDistantGroups())
      return E;
  if (V.Kind == Verdict::Different)
    return V;
  if (UsesUndefined)
    return Verdict{Verdict::Undefined, "it differs only where the fills do"};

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
                       ArrayRef<Build> Fills, const DiffOptions &Options) {
  assert(Fills.size() != 1 && "one fill has nothing to disagree with");
  auto SameShape = [](const Argument &X, const Argument &Y) {
    return X.Size == Y.Size && X.isByValue() == Y.isByValue() &&
           X.isLocalPointer() == Y.isLocalPointer();
  };
  if (!all_of_zip(A.K.Args, B.K.Args, SameShape))
    return {Verdict::NotRun, "its arguments differ between A and B"};
  for (const Build &Fill : Fills)
    if (!all_of_zip(A.K.Args, Fill.K.Args, SameShape))
      return {Verdict::NotRun, "its arguments differ between A and a fill"};
  Expected<Verdict> V = Comparison(M, A, B, Fills, Options).run();
  return V ? std::move(*V) : Verdict{Verdict::NotRun, toString(V.takeError())};
}

} // namespace llvm::wavefold::sim
