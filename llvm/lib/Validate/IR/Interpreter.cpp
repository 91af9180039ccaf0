//===- Interpreter.cpp - Runs a kernel's IR -------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The launch: its arguments, groups, waves and barriers.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Interpreter.h"
#include "Sim/Target.h"
#include "Validate/IR/Runner.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

namespace llvm::wavefold::validate::interp {

constexpr unsigned MaxRuns = 4, MaxObjects = 1 << 21, StepsPerCheck = 1 << 13;

Runner::Runner(const Module &M)
    : P(M), Mem(P.Objects, [this](const Object &Variable, uint64_t Offset) {
        return P.initialByte(Variable, Offset);
      }) {}

void Runner::finish(Execution::EndTy End, const Twine &Why) {
  if (isOver())
    return;
  Result.End = End;
  const unsigned Lane = W && F && F->Active ? countr_zero(F->Active) : 0;
  Result.Cause = {W ? W->FirstItem + Lane : 0, At, Why.str()};
}

void Runner::undefined(unsigned Lane, const Twine &What) {
  if (W->Stopped & laneBit(Lane))
    return;
  W->Stopped |= laneBit(Lane);
  W->Alive &= ~laneBit(Lane);
  Result.Undefined.push_back({W->FirstItem + Lane, At, What.str()});
}

void Runner::guess(unsigned Lane, const Twine &What) {
  if (W->HaveGuessed & laneBit(Lane))
    return;
  W->HaveGuessed |= laneBit(Lane);
  Result.Guesses.push_back({W->FirstItem + Lane, At, What.str()});
}

bool Runner::decideLoose(unsigned Lane, const Scalar &S, const char *Use) {
  if (S.State == Scalar::Defined) {
    guess(Lane, Twine(Use) + " a value that the IR leaves open");
    return true;
  }
  undefined(Lane, Twine(Use) + (S.isPoison() ? " poison" : " undef"));
  return false;
}

bool Runner::hasResources() {
  if (Result.Steps > L->MaxSteps)
    finish(Execution::OutOfSteps, "runs for too many steps");
  else if (Mem.isFull() || P.Objects.All.size() > MaxObjects)
    finish(Execution::OutOfSteps, "uses too much memory");
  else if (L->Until != Deadline::max() &&
           std::chrono::steady_clock::now() > L->Until)
    finish(Execution::OutOfSteps, "runs for too long");
  NextCheck = std::min(Result.Steps + StepsPerCheck, L->MaxSteps);
  return !isOver();
}

void Runner::readArguments() {
  const uint64_t Base = sim::layout::baseOf(sim::layout::Kernarg);
  uint64_t Offset = 0;
  uint64_t NextLocal = P.Objects[P.DynamicLocal].Address;
  Arguments.resize(L->Kernel->arg_size());
  for (const Argument &Arg : L->Kernel->args()) {
    const bool IsByRef = Arg.hasByRefAttr();
    Type *Ty = IsByRef ? Arg.getParamByRefType() : Arg.getType();
    const Shape *Layout = P.shape(Ty);
    if (!Layout)
      return unsupported("an argument of this type");
    Offset =
        alignTo(Offset, P.DL.getValueOrABITypeAlignment(
                            IsByRef ? Arg.getParamAlign() : std::nullopt, Ty));
    Scalars &Value = Arguments[Arg.getArgNo()];
    Value.clear();
    if (!IsByRef && Ty->isPointerTy() &&
        Ty->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS) {
      NextLocal += 1 << 20;
      Value.push_back(P.Objects.start(
          P.Objects.add({Space::Local, Arg.getParamAlign().valueOrOne(), true,
                         NextLocal, L->LocalBytes}),
          32));
    } else {
      // Even if it is only copied later, each member is asked for by its type.
      loadValue({Space::Global, Base + Offset}, *Layout, {}, Value);
    }
    if (IsByRef)
      Value.assign(1,
                   APInt(P.DL.getTypeSizeInBits(Arg.getType()), Base + Offset));
    Offset += P.DL.getTypeAllocSize(Ty);
  }
  HiddenArguments = Base + alignTo(Offset, 8);
}

void Runner::startWave() {
  W->HasStarted = true;
  const Body &Code = P.body(*L->Kernel, L->Generation);
  At = nullptr;
  if (!pushFrame(Code, W->Alive))
    return;
  forEachActive([&](unsigned Lane) {
    for (auto [Slot, Value] : enumerate(Arguments)) {
      Scalars &Copy = slot(*F, Slot, Lane) = Value;
      if (Code.Parameters[Slot])
        keep(*Code.Parameters[Slot], Copy, Lane);
    }
    checkAliasing(*L->Kernel, Lane);
  });
}

/// The hardware's barrier does not wait for waves that have ended, and does not
/// look at lanes. Languages promise neither.
void Runner::releaseBarrier() {
  for (Wave &Each : Waves)
    if (Each.State == Wave::AtBarrier)
      At = std::prev(Each.Frames.back()->Next)->I;
  for (Wave &Each : Waves) {
    W = &Each;
    const uint64_t Arrived =
        W->State == Wave::AtBarrier ? W->Frames.back()->Active : 0;
    const uint64_t Missing =
        maskTrailingOnes<uint64_t>(W->NumLanes) & ~Arrived & ~W->Stopped;
    W->MissedBarrier |= Missing;
    forEachLane(Missing, [&](unsigned Lane) {
      guess(Lane, "does not reach a barrier that others of its group reach");
    });
    if (W->State == Wave::AtBarrier)
      W->State = Wave::Running;
  }
  Mem.passBarrier();
}

void Runner::runGroup() {
  const unsigned Size = GroupSize[0] * GroupSize[1] * GroupSize[2];
  Mem.startGroup(FirstOfGroup, Size);
  Waves.clear();
  for (unsigned First = 0; First < Size; First += L->WaveSize) {
    Wave &New = Waves.emplace_back();
    New.FirstInGroup = First;
    New.FirstItem = FirstOfGroup + First;
    New.NumLanes = std::min(L->WaveSize, Size - First);
    New.Alive = maskTrailingOnes<uint64_t>(New.NumLanes);
    New.StackTop = ObjectSpacing;
  }
  auto AnyIs = [&](auto State) {
    return any_of(Waves, [&](const Wave &Each) { return Each.State == State; });
  };
  while (!isOver() && AnyIs(Wave::Running)) {
    for (Wave &Each : Waves) {
      W = &Each;
      if (!W->HasStarted && !isOver())
        startWave();
      runWave();
      if (W->State == Wave::Sleeping)
        W->State = Wave::Running;
    }
    if (!isOver() && !AnyIs(Wave::Running) && AnyIs(Wave::AtBarrier))
      releaseBarrier();
  }
  for (Wave &Each : Waves)
    for (W = &Each; !W->Frames.empty();)
      popFrame();
  W = nullptr;
  FirstOfGroup += Size;
}

void Runner::runOnce() {
  Result = Execution();
  NextCheck = FirstOfGroup = 0;
  At = nullptr;
  P.Objects.All.resize(P.NumSymbols);
  P.Objects[P.DynamicLocal].Size = L->LocalBytes;
  readArguments();
  FirstAlloca = P.Objects.All.size();
  auto Covers = [&](unsigned Axis) {
    const uint64_t First = uint64_t(Group[Axis]) * L->Block[Axis];
    GroupSize[Axis] = std::min<uint64_t>(L->Block[Axis], L->Grid[Axis] - First);
    return !isOver() && First < L->Grid[Axis];
  };
  for (Group[2] = L->FirstGroup[2]; Covers(2); ++Group[2])
    for (Group[1] = L->FirstGroup[1]; Covers(1); ++Group[1])
      for (Group[0] = L->FirstGroup[0]; Covers(0); ++Group[0])
        runGroup();
}

Execution Runner::run(const Launch &TheLaunch, Environment &Inputs) {
  assert(TheLaunch.Kernel && !TheLaunch.Kernel->isDeclaration() &&
         "the kernel has no body");
  assert(TheLaunch.WaveSize <= 64 && "lanes do not fit a mask");
  L = &TheLaunch;
  for (unsigned Run = 1;; ++Run) {
    Mem.startLaunch(Inputs, Run > 1, L->SettlesRaces);
    runOnce();
    if (!Mem.FoundRace || isOver() || L->SettlesRaces)
      break;
    if (Run == MaxRuns) {
      Result.Guesses.push_back({0, At, "has races that lead to more races"});
      break;
    }
  }
  Result.HasRaces = Mem.FoundRace || Mem.LoadHasRaced;
  if (Result.HasRaces && L->SettlesRaces)
    Result.Guesses.push_back({0, nullptr, "its work-items race"});
  Result.Communicates |= Mem.Communicates;
  Result.Memory = Mem.written();
  return std::move(Result);
}

} // namespace llvm::wavefold::validate::interp

namespace llvm::wavefold::validate {

struct Interpreter::State : interp::Runner {
  using Runner::Runner;
};

Interpreter::Interpreter(const Module &M) : Impl(std::make_unique<State>(M)) {}
Interpreter::~Interpreter() = default;

Execution Interpreter::run(const Launch &L, Environment &Inputs) {
  return Impl->run(L, Inputs);
}

} // namespace llvm::wavefold::validate
