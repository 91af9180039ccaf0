//===- Search.cpp - Looks for an input that shows a fault -----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A plain function is called on many independent operands. A kernel is
/// searched as a fuzzer would: from plain inputs, keeping those that reach new
/// machine code, and varying them a little at a time.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Search.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/FormatVariadic.h"

namespace llvm::wavefold::validate {

/// The work for one kernel at an effort of 1, and the most for one launch, in
/// the unit of Trial::Cost.
constexpr uint64_t UsualBudget = 3'000'000, MaxStepsOfLaunch = 1'500'000;
/// The search goes on this much longer while nothing has been compared.
constexpr unsigned Patience = 4;
/// A proof trusts more than a test does, so proved code is still tested a bit.
constexpr unsigned SavingOfProof = 32;

namespace {

class Search {
public:
  Search(Tester &T, uint64_t Seed, const Settings &S);
  Evidence run();

private:
  /// A plan that was of use, with what its trial read.
  struct Parent {
    Plan P;
    std::vector<ByteMap> Arguments;
    SmallVector<unsigned> Windows;
  };

  bool uses(Intrinsic::ID ID) const;
  Dim3 legalBlock(Dim3 Block) const;
  void chooseShape(Plan &P);
  void moveFar(Plan &P);
  Mood chooseMood();
  Plan planCalls();
  Plan planPlainLaunch(unsigned Number);
  Plan planLaterGroup();
  Plan planLaunch();
  bool avoid(const Trial &Last, Plan &P, unsigned Attempt) const;
  uint64_t stepLimit(const Plan &P) const;
  void attempt(Plan P);
  void record(const Plan &P, Trial Last);
  void consultSolver();
  bool isOver(uint64_t Budget) const;

  Tester &T;
  const Harness *const H;
  const Settings &S;
  Dice D;
  /// Whether work-items, and then whether they or their groups, have IDs on the
  /// second and third axis.
  const bool HasRows, HasLayers, HasY, HasZ;
  const bool HasLaneIDs, HasGroupIDs, SharesMemory;
  const bool MayOverlap, HasMatrices;
  uint32_t MinBlock = 1;

  Evidence Found;
  bool IsWrong = false, IsLate = false, Communicates = false;
  /// Races have left nothing to compare, so they are run in one order.
  bool SettlesRaces = false, HasSettledRace = false;
  uint64_t Spent = 0, StepsOfWorkItem = 200;
  unsigned NumTrials = 0, NumTooLong = 0, NumUnsupported = 0, NumSizesTried = 0;
  /// For each reason why a trial was dropped: how often, and an example.
  std::map<Cause, std::pair<unsigned, std::string>> Dropped;
  std::vector<Parent> Parents;
  /// The numbers of the parents that had a result.
  std::vector<size_t> Fruitful;
};

} // namespace

bool Search::uses(Intrinsic::ID ID) const {
  return any_of(T.Closure, [&](const GlobalValue *G) {
    return llvm::isa<Function>(G) && cast<Function>(G)->getIntrinsicID() == ID;
  });
}

/// Whether metadata may promise that two buffers are apart. The interpreter
/// would not notice the breach.
static bool separatesBuffers(const GlobalSet &Closure) {
  SmallPtrSet<const MDNode *, 2> Tags;
  for (const GlobalValue *G : Closure)
    if (const auto *F = dyn_cast<Function>(G))
      for (const Instruction &I : instructions(F)) {
        const Value *Pointer = getLoadStorePointerOperand(&I);
        if (Pointer && Pointer->getType()->getPointerAddressSpace() >
                           AMDGPUAS::GLOBAL_ADDRESS)
          continue;
        if (const MDNode *Tag = I.getMetadata(LLVMContext::MD_tbaa))
          Tags.insert(Tag);
        if (Tags.size() > 1 || I.hasMetadata(LLVMContext::MD_noalias))
          return true;
      }
  return false;
}

Search::Search(Tester &T, uint64_t Seed, const Settings &S)
    : T(T), H(T.Both.H), S(S), D(Seed),
      HasRows(uses(Intrinsic::amdgcn_workitem_id_y)),
      HasLayers(uses(Intrinsic::amdgcn_workitem_id_z)),
      HasY(HasRows || uses(Intrinsic::amdgcn_workgroup_id_y)),
      HasZ(HasLayers || uses(Intrinsic::amdgcn_workgroup_id_z)),
      HasLaneIDs(HasRows || HasLayers ||
                 uses(Intrinsic::amdgcn_workitem_id_x) ||
                 uses(Intrinsic::amdgcn_mbcnt_lo)),
      HasGroupIDs(HasY || HasZ || uses(Intrinsic::amdgcn_workgroup_id_x)),
      SharesMemory(uses(Intrinsic::amdgcn_s_barrier) ||
                   uses(Intrinsic::amdgcn_s_barrier_wait)),
      MayOverlap(!separatesBuffers(T.Closure)),
      HasMatrices(any_of(T.Closure, [](const GlobalValue *G) {
        return G->getName().starts_with("llvm.amdgcn.") &&
               (G->getName().contains("mfma") || G->getName().contains("wmma"));
      })) {
  if (T.Both.Kernel.getFnAttribute("amdgpu-flat-work-group-size")
          .getValueAsString()
          .split(',')
          .first.trim()
          .getAsInteger(0, MinBlock))
    MinBlock = 1;
  for (const GlobalValue *G : T.Closure)
    if (const auto *F = dyn_cast<Function>(G))
      StepsOfWorkItem += 8 * F->getInstructionCount();
}

Dim3 Search::legalBlock(Dim3 Block) const {
  const sim::Kernel &K = T.Both.Compiled;
  if (K.RequiredBlock)
    return *K.RequiredBlock;
  for (unsigned Axis = 3; Axis--;)
    while (sim::volume(Block) > K.MaxWorkItems && Block[Axis] > 1)
      Block[Axis] /= 2;
  return sim::volume(Block) < MinBlock ? Dim3{MinBlock, 1, 1} : Block;
}

Mood Search::chooseMood() {
  const auto Floats =
      D.pick({Mood::Unit, Mood::Moderate, Mood::Moderate, Mood::AnyFloat});
  switch (D.below(8)) {
  case 0:
    return {Mood::Same, D.chance(20) ? UINT64_MAX : T.Source.size(D), Floats};
  case 1:
    return {Mood::RandomBits, 0, Floats};
  case 2:
  case 3:
  case 4:
    return Mood::wild();
  default:
    return {Mood::Small, D.pick({1u, 3u, 8u, 20u, 64u, 255u, 4000u}), Floats};
  }
}

Plan Search::planCalls() {
  Plan P;
  P.Seed = D.next();
  // Loops may run for as long as an argument says.
  if (D.chance(NumTooLong        ? (Found.Inputs ? 90 : 100)
               : Dropped.empty() ? 3
                                 : 20))
    P.Arguments = {Mood::Small, D.pick({3u, 8u, 40u}), Mood::AnyFloat};
  P.Memory = D.chance(NumTooLong ? 50 : 20) ? chooseMood() : Mood::wild();
  P.Aliases = D.chance(20) && MayOverlap;
  if (H->How != Passing::Uniform && NumTrials)
    P.EnabledPercent = D.pick({100, 100, 100, 100, 90, 50, 5});

  // Uniform arguments are the same in a whole group, so groups are small.
  const bool IsShared =
      any_of(H->Arguments.Fields, [](const Field &F) { return F.IsUniform; });
  uint32_t Size =
      D.chance(75) ? Harness::MaxBlock : 1 + D.below(Harness::MaxBlock);
  if (IsShared && !D.chance(Communicates ? 30 : 3))
    Size = H->How == Passing::Uniform ? D.pick({1, 1, 2}) : D.pick({2, 4, 7});
  if (2 * NumTooLong > NumTrials + 1)
    Size = 1 + D.below(4);
  P.Block = P.Grid = legalBlock({Size, 1, 1});
  P.Grid[0] *= 2 * NumTooLong > NumTrials
                   ? 1
                   : std::max(1u, (NumTrials ? 128 : 32) / (P.Block[0] + 3));
  return P;
}

void Search::chooseShape(Plan &P) {
  // A kernel that has barriers and limits its block is usually written for that
  // size. Other blocks are small, and most leave a wave partly filled.
  const uint32_t Largest = T.Both.Compiled.MaxWorkItems;
  const bool IsCostly =
      NumTooLong || Spent > (NumTrials + 1) * UsualBudget / 30;
  Dim3 Block = {D.pick({64u, 32u, 23u, 45u, 5u, 71u, 128u, 2u, 1u}), 1, 1};
  const uint32_t Wave = T.Both.Compiled.WaveSize;
  if (SharesMemory && HasRows && Largest < sim::MaxGroupSize &&
      Largest >= Wave && D.chance(Found.Inputs ? 10 : 50)) {
    const uint32_t Row =
        HasMatrices || D.chance(50) ? Wave : D.pick({32, 32, 16});
    Block = {Row, Largest / Row, 1};
  } else if (HasMatrices && D.chance(80))
    Block[0] = Wave;
  else if (!HasLaneIDs)
    Block[0] = D.chance(95) ? 1 : Block[0];
  else if (SharesMemory && !HasRows && Largest < sim::MaxGroupSize &&
           D.chance(NumTooLong ? 20 : 60))
    Block[0] = std::min(Largest, 512u);
  else if (IsCostly && D.chance(85))
    Block = {D.pick({1u, 2u, 3u}), HasRows ? D.pick({1u, 2u}) : 1, 1};
  else if (HasLayers && D.chance(40))
    Block = D.pick<Dim3>({{4, 4, 2}, {3, 5, 3}, {4, 4, 4}});
  else if (HasRows && D.chance(80))
    Block =
        D.pick<Dim3>({{8, 4, 1}, {8, 8, 1}, {7, 3, 1}, {5, 9, 1}, {3, 3, 1}});
  P.Grid = P.Block = legalBlock(Block);
  P.FirstGroup = P.GlobalOffset = {};
  if (!HasGroupIDs || NumTrials < 3 ||
      T.Both.Kernel.hasFnAttribute("amdgpu-max-num-workgroups"))
    return;
  for (uint32_t &Offset : P.GlobalOffset)
    Offset = D.chance(10) ? 1 + D.below(3) : 0;
  if (D.chance(35)) {
    const unsigned Axis = HasZ && D.chance(30) ? 2 : HasY && D.chance(50);
    P.Grid[Axis] *= D.pick({2, 2, 3});
    if (!T.Both.Compiled.HasUniformGroups && !T.Both.Compiled.RequiredBlock &&
        MinBlock == 1 && D.chance(30))
      P.Grid[Axis] -= P.Block[Axis] / 2;
  } else if (D.chance(25)) {
    moveFar(P);
  }
}

/// Runs the last group of a grid whose IDs no longer fit in 8, 16 or 24 bits.
void Search::moveFar(Plan &P) {
  const unsigned Axis = HasY && D.chance(40),
                 Bits = Axis ? D.pick({8, 15}) : D.pick({8, 15, 16, 23, 24});
  P.FirstGroup[Axis] =
      std::min<uint64_t>(((1u << Bits) + D.below(1u << Bits)) / P.Block[Axis],
                         Axis ? UINT16_MAX - 1 : UINT32_MAX);
  P.Grid[Axis] = (P.FirstGroup[Axis] + 1) * P.Block[Axis];
  // Most kernels compare their ID with a size.
  P.Arguments.Integers = Mood::Same;
  P.Arguments.Bound = P.Grid[Axis];
}

/// Inputs that a kernel is likely to accept: sizes that agree with each other,
/// and small indices in memory.
constexpr std::pair<uint64_t, Mood> PlainLaunches[] = {
    {8, {Mood::Small, 3, Mood::Unit}},
    {2, {Mood::Same, 2, Mood::Moderate}},
    {8, {Mood::Small, 8, Mood::Moderate}},
    {40, {Mood::Small, 40, Mood::Unit}},
    {1, {Mood::Small, 1, Mood::Moderate}},
    {16, {Mood::RandomBits, 0, Mood::Unit}},
    {4, {Mood::Same, UINT64_MAX, Mood::Unit}}};

Plan Search::planPlainLaunch(unsigned Number) {
  Plan P;
  P.Arguments = {Mood::Same, PlainLaunches[Number].first, Mood::Unit};
  P.Memory = PlainLaunches[Number].second;
  chooseShape(P);
  return P;
}

/// Some kernels only work in a later group, and divide by several arguments.
Plan Search::planLaterGroup() {
  Plan P;
  P.Arguments = {Mood::Tiny, D.pick({2u, 3u, 4u, 8u}), Mood::Unit};
  P.Memory = {Mood::Small, D.pick({1u, 3u, 8u}), Mood::Unit};
  P.Grid = P.Block = legalBlock({1, 1, 1});
  P.Grid[0] *= D.pick({2, 3, 5});
  return P;
}

Plan Search::planLaunch() {
  Plan P;
  if (NumTrials < std::size(PlainLaunches)) {
    P = planPlainLaunch(NumTrials);
  } else if (!Found.Inputs && SharesMemory && !HasRows && D.chance(60)) {
    // It may be written for one size of block, and not say which.
    P = planPlainLaunch(D.pick({0, 2, 3}));
    P.FirstGroup = {};
    P.Grid = P.Block = legalBlock({64u << NumSizesTried++ % 5, 1, 1});
  } else if (!Found.Inputs && HasGroupIDs &&
             !T.Both.Kernel.hasFnAttribute("amdgpu-max-num-workgroups") &&
             D.chance(50)) {
    P = planLaterGroup();
  } else if (Parents.empty() || D.chance(Dropped.empty() ? 70 : 15)) {
    // Nothing is kept. Where every input works, that is best.
    if (D.chance(Dropped.empty() ? 5 : 70)) {
      P.Arguments = chooseMood();
      P.Memory = chooseMood();
    }
    chooseShape(P);
  } else {
    // Later finds have usually got further.
    const Parent &From = Parents[!Fruitful.empty() && D.chance(50)
                                     ? D.pickFrom(Fruitful)
                                     : std::max(D.below(Parents.size()),
                                                D.below(Parents.size()))];
    P = From.P;
    P.Redraws.clear();
    P.Fixed.clear();
    P.Arguments =
        D.chance(25) ? Mood::wild() : Mood{Mood::Small, 0, chooseMood().Floats};
    // Change a few things, or now and then many.
    const unsigned Scalars = D.pick({1, 2, 2, 4, 12}),
                   Buffers = D.pick({1, 2, 4, 12});
    for (const ByteMap &Bytes : From.Arguments)
      if (D.below(From.Arguments.size() + 2) >= Scalars)
        P.Fixed.insert(Bytes.begin(), Bytes.end());
    for (const unsigned Window : From.Windows)
      if (D.below(From.Windows.size() + 2) < Buffers)
        P.Buffers[Window] = chooseMood();
    if (D.chance(30))
      P.Memory = chooseMood();
    if (D.chance(50))
      chooseShape(P);
  }
  P.Aliases =
      NumTrials >= std::size(PlainLaunches) && D.chance(10) && MayOverlap;
  P.Seed = D.next();
  return P;
}

/// Changes \p P so that what spoiled its trial no longer does.
bool Search::avoid(const Trial &Last, Plan &P, unsigned Attempt) const {
  constexpr unsigned MostAttempts = 3, MostHints = 5;
  if (!Last.Hints.empty() && !Found.Inputs && Attempt < MostHints) {
    P.Fixed.insert(Last.Hints.begin(), Last.Hints.end());
    return true;
  }
  if (Last.Offenders.empty() || Attempt >= MostAttempts)
    return false;
  if (H) {
    for (const uint32_t WorkItem : Last.Offenders) {
      const uint32_t Own = P.recordOf(WorkItem);
      P.Disabled.insert(
          H->How == Passing::Uniform ? alignDown(Own, Harness::MaxBlock) : Own);
    }
    return Last.Offenders.size() < P.Grid[0];
  }
  // If most work-items fail, the arguments are to blame.
  if (4 * Last.Offenders.size() > 3 * sim::volume(P.Block))
    return false;
  for (const uint32_t WorkItem : Last.Offenders)
    ++P.Redraws[WorkItem];
  return Last.Why != Cause::Unsupported;
}

void Search::record(const Plan &P, Trial Last) {
  if (Last.isWrong()) {
    IsWrong = true;
    Found.Why = Last.Why;
    Found.Detail = std::move(Last.Detail);
    return;
  }
  const bool HasResult = Last.Why == Cause::None;
  if (HasResult)
    Found.Inputs += H ? Last.NumCompared : 1;
  NumTooLong += Last.Why == Cause::TimeLimit;
  if (Last.Why == Cause::TimeLimit && NumTooLong > 1 &&
      2 * NumTooLong > NumTrials)
    StepsOfWorkItem = std::min(4 * StepsOfWorkItem, MaxStepsOfLaunch);
  NumUnsupported += Last.Why == Cause::Unsupported;
  if (H || !(HasResult || Last.Why == Cause::NoEffect) ||
      !(Last.ReachesNewCode || (HasResult && Fruitful.empty())))
    return;
  if (HasResult)
    Fruitful.push_back(Parents.size());
  Parents.push_back({P, std::move(Last.Arguments), std::move(Last.Windows)});
}

/// Inputs that make a loop run for long must not use up the budget, so the
/// limit starts near the size of the code, and grows while no launch finishes.
uint64_t Search::stepLimit(const Plan &P) const {
  uint64_t WorkItems = 1;
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    WorkItems *= P.Grid[Axis] - P.FirstGroup[Axis] * P.Block[Axis];
  return std::min(WorkItems * StepsOfWorkItem, MaxStepsOfLaunch);
}

void Search::attempt(Plan P) {
  for (unsigned Attempt = 0;; ++Attempt) {
    P.SettlesRaces = SettlesRaces;
    Trial Last = T.run(P, stepLimit(P));
    Spent += Last.Cost;
    SettlesRaces |= Last.Why == Cause::NoEffect && Last.HasRaces &&
                    !Found.Inputs && !H &&
                    NumTrials >= std::size(PlainLaunches);
    HasSettledRace |=
        P.SettlesRaces && Last.HasRaces && Last.Why == Cause::None;
    Communicates |= Last.Communicates;
    if (Last.Why != Cause::None && !Last.isWrong()) {
      auto &[Count, Example] = Dropped[Last.Why];
      if (!Count++)
        Example = Last.Detail;
    }
    if (!avoid(Last, P, Attempt)) {
      ++NumTrials;
      IsLate = std::chrono::steady_clock::now() >= T.Until;
      return record(P, std::move(Last));
    }
  }
}

void Search::consultSolver() {
  Plan P = H || Fruitful.empty() ? Plan() : Parents[Fruitful.front()].P;
  P.Seed = D.next();
  P.Fixed.clear();
  P.Redraws.clear();
  P.Aliases = false;
  P.Arguments.Integers = Mood::Small;
  P.FirstGroup = {};
  // Two work-items show a divergent value that is taken as uniform.
  P.Grid = P.Block = legalBlock({HasLaneIDs ? 2u : 1u, 1, 1});
  ProofResult Proof = T.prove(P, uint64_t(DefaultProofBudget * S.Effort));
  Found.IsProved = Proof.IsProved;
  if (!Proof.IsProved && !Proof.Obstacle.empty())
    Found.Notes.push_back("not proved: " + Proof.Obstacle);
  for (ByteMap &Proposal : Proof.Proposals) {
    if (IsWrong || IsLate)
      break;
    P.Fixed = std::move(Proposal);
    attempt(P);
    Found.NeedsSolver = IsWrong;
  }
}

bool Search::isOver(uint64_t Budget) const {
  // Every input may lead to what cannot be run.
  constexpr unsigned Hopeless = 8, FewTrials = 3;
  if (IsWrong || IsLate ||
      (NumUnsupported >= Hopeless && 2 * NumUnsupported > NumTrials))
    return true;
  if (NumTrials < (H ? FewTrials : std::size(PlainLaunches) + FewTrials) &&
      Spent < (Found.Inputs
                   ? Patience * Budget
                   : std::max(Patience * Budget, MaxStepsOfLaunch / 4)))
    return false;
  // A small function that has shown nothing so far has nothing to show.
  constexpr unsigned ManyTrials = 300;
  if (!Found.Inputs)
    return Spent >= Patience * std::max<uint64_t>(Budget, UsualBudget / 100) ||
           NumTrials >= ManyTrials * std::min(S.Effort, 1.0) + 10;
  return Spent >= Budget;
}

Evidence Search::run() {
  if (H && (MinBlock > Harness::MaxBlock || T.Both.Compiled.RequiredBlock))
    return {Cause::Unsupported, "it needs a group of more than 64 work-items"};
  const uint64_t Budget = uint64_t(UsualBudget * S.Effort) /
                          (H && H->How != Passing::Divergent ? 4 : 1);
  auto Spend = [&](uint64_t Limit) {
    while (!isOver(Limit))
      attempt(H ? planCalls() : planLaunch());
  };
  Spend(Budget / SavingOfProof);
  if (S.Proves && !IsWrong && !IsLate)
    consultSolver();
  if (!Found.IsProved)
    Spend(Budget);
  if (IsWrong)
    return Found;

  if (IsLate)
    Found.Notes.push_back("the time limit ended the search");
  if (Found.Inputs) {
    Found.Why = Cause::None;
    if (HasSettledRace)
      Found.Notes.push_back("its work-items race, so they were run in one "
                            "order, and a difference would not count as wrong");
    for (const Cause Why :
         {Cause::UndefinedBehaviour, Cause::Unsupported, Cause::Undecided})
      if (Dropped.count(Why))
        Found.Notes.push_back(
            "inputs were left out: " +
            StringRef(Dropped[Why].second).split('\n').first.str());
    return Found;
  }
  // The solver's word alone is not taken for code that never gave a result.
  Found.IsProved = false;
  Found.Notes.clear();
  Found.Why = Cause::TimeLimit;
  Found.Detail = "the time limit came before any result";
  unsigned Most = 0;
  for (const auto &[Why, Seen] : Dropped)
    // Inputs that go nowhere are common, and say least.
    if (const unsigned Weight = Seen.first * (Why == Cause::NoEffect      ? 1
                                              : Why == Cause::Unsupported ? 1000
                                                                          : 2);
        Weight > Most && !IsLate) {
      Most = Weight;
      Found.Why = Why;
      Found.Detail = Seen.second;
    }
  return Found;
}

Evidence search(Tester &T, uint64_t Seed, const Settings &S) {
  return Search(T, Seed, S).run();
}

} // namespace llvm::wavefold::validate
