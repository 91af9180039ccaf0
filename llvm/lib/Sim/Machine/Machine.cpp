//===- Machine.cpp - Runs a kernel ----------------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Machine/Executor.h"
#include "llvm/Support/FormatVariadic.h"

namespace llvm::wavefold::sim {

std::string Stop::describe(const Program &P, StringRef Indent) const {
  return formatv("{1}\n{0}at {2}\n{0}in {3}wave {4} of workgroup {5},{6},{7}",
                 Indent, What, P.describe(Address),
                 Lane ? "lane " + std::to_string(*Lane) + " of " : "", Wave,
                 Group[0], Group[1], Group[2]);
}

Stop Executor::makeStop(Stop::Kind Cause, const Twine &What,
                        std::optional<unsigned> Lane) const {
  return {Cause,   What.str(), Current ? Current->Address : W->PC,
          Group,   W->Index,   Lane,
          W->Calls};
}

void Executor::stop(Stop::Kind Cause, const Twine &What,
                    std::optional<unsigned> Lane) {
  if (!Result.Stopped)
    Result.Stopped = makeStop(Cause, What, Lane);
}

void Executor::reportMissingRegister() {
  const RegisterCounts &Needs = Current->Needs, &Has = Launch.K.Registers;
  for (auto [Letter, File, Needed, Allocated] :
       {std::tuple('v', "VGPRs", Needs.VGPRs, Has.VGPRs),
        std::tuple('a', "AGPRs", Needs.AGPRs, Has.AGPRs),
        std::tuple('s', "SGPRs", Needs.SGPRs, Has.SGPRs)})
    if (Needed > Allocated)
      stop(Stop::Descriptor,
           formatv("the code uses {0}{1}, but its descriptor allocates {2} {3}",
                   Letter, Needed - 1, Allocated, File));
}

void Executor::reportUnwritten(const Operand &Op, std::optional<unsigned> Lane,
                               const Twine &Role, Stop::Kind Cause) {
  if (!Options.AllowUnwritten)
    stop(Cause,
         "a never-written value in " + registerName(Op) + " reaches " + Role,
         Lane);
}

bool Executor::decide(const Operand &Condition, std::optional<unsigned> Lane) {
  if (!Options.FlipsUndecided)
    reportUnwritten(Condition, Lane, "a branch", Stop::Undecided);
  return Options.FlipsUndecided.value_or(false);
}

void Executor::checkWaits() {
  for (const Operand &Op : Current->Reads)
    for (unsigned Reg = Op.Reg; Reg < Op.Reg + Op.Dwords; ++Reg)
      if (std::optional<uint64_t> Load = W->Waits.pendingLoad(Reg))
        return stop(
            Stop::Fault,
            registerName(Operand::registers(Reg)) +
                " is read before its load was waited for; the load is at " +
                P.describe(*Load),
            Op.isVector() && exec()
                ? std::optional<unsigned>(countr_zero(exec()))
                : std::nullopt);
}

void Executor::runWave() {
  // A comparison must not depend on how many instructions each side takes.
  for (uint64_t Slice = Options.IsComparison ? UINT64_MAX : Options.TimeSlice;
       Slice && W->State == Wave::Running && !Result.Stopped; --Slice) {
    Instruction *I = Current && W->PC == Current->Address + Current->Size
                         ? P.fetchNext(*Current)
                         : P.fetch(W->PC);
    if (!I)
      return stop(Stop::Fault, "execution continues at " + hex(W->PC) +
                                   ", which is outside the code");
    Current = I;
    if (!StepsLeft--)
      return stop(Stop::Limit,
                  "the workgroup is still running at the step limit of " +
                      Twine(Options.MaxSteps) +
                      " instructions, which --max-steps changes");
    if (const RegisterCounts &Has = Launch.K.Registers;
        I->Needs.VGPRs > Has.VGPRs || I->Needs.AGPRs > Has.AGPRs ||
        I->Needs.SGPRs > Has.SGPRs)
      return reportMissingRegister();
    W->PC += I->Size;

    const uint64_t Exec = exec();
    ++Result.Steps;
    ++Result.StepsByClass[unsigned(I->Class)];
    if (I->Class == InstClass::VALU)
      Result.LaneOperations += llvm::popcount(Exec);
    if (!I->Reached && (Exec || !is_contained({InstClass::VALU, InstClass::VMEM,
                                               InstClass::LDS},
                                              I->Class))) {
      I->Reached = true;
      Result.NewlyReached.push_back(I);
    }

    if (!W->Waits.isIdle() && W->Waits.mayBePending(I->ReadFilter))
      checkWaits();
    const Step S{*I, *W, Group, Exec};
    for (Observer *O : Options.Observers)
      O->willExecute(S);
    if (OwnObserver)
      OwnObserver->willExecute(S);
    std::visit([this](const auto &Op) { execute(Op); }, I->Op);
    for (Observer *O : Options.Observers)
      if (!Result.Stopped)
        O->didExecute(S);
    // Choosing lanes is how a vector branch is taken.
    if (uint64_t Lanes = (W->Regs.exec() & AllLanes).Unwritten) {
      const bool Flips = decide(execRegister(), countr_zero(Lanes));
      W->Regs.write(execRegister(), 0, {exec() ^ (Flips ? Lanes : 0), 0});
    }
  }
}

void Executor::runGroup(uint64_t Number,
                        ArrayRef<std::unique_ptr<Wave>> Storage) {
  const Dim3 ID = Group = Launch.groupAt(Number);
  GroupNumber = Number;
  HasTurn = false;
  OwnObserver =
      Options.ObserverOfGroup ? Options.ObserverOfGroup(Number) : nullptr;
  StepsLeft = Options.MaxSteps;
  const Datum Initial =
      Options.Fill ? Datum{*Options.Fill, 0} : Datum{0, UINT32_MAX};
  Local.reset(1, Options.IsComparison ? Datum{Options.LocalFill, 0} : Initial);
  Races.forget();
  assert(Storage.size() * WaveSize >= volume(Launch.sizeOfGroup(ID)) &&
         "too few waves for the group");
  Waves =
      Storage.take_front(divideCeil(volume(Launch.sizeOfGroup(ID)), WaveSize));
  ChecksRaces = Options.ChecksRaces && Waves.size() > 1;
  for (auto [Index, Each] : enumerate(Waves)) {
    Each->Regs.reset();
    if (Options.Fill)
      Each->Regs.fill(*Options.Fill, Launch.K.Registers);
    Each->State = Wave::Running;
    Each->Index = Index;
    Each->PC = Launch.startWave(GPU, ID, Index, Each->Regs);
    Each->Mode = Launch.initialMode(GPU);
    Each->IsIndexing = Each->HasSignalled = Each->IsReleased = false;
    Each->TrapStatus = 0;
    Each->AwaitedArrivals = 0;
    Each->ClockReads = Each->NumPolls = 0;
    Each->LastPolls = {};
    Each->Lanes = Each->Regs.exec().Value;
    Each->Calls.clear();
    Each->Waits.wait(WaitOp::all());
    Each->Scratch.reset(WaveSize, Initial);
  }

  W = Waves.front().get();
  if (const Kernel &K = Launch.K;
      K.Descriptor.group_segment_fixed_size < K.LocalBytes)
    return stop(Stop::Descriptor,
                formatv("the metadata asks for {0} bytes of LDS, but the "
                        "descriptor allocates {1}",
                        K.LocalBytes, K.Descriptor.group_segment_fixed_size));

  auto AnyIs = [&](auto State) {
    return any_of(Waves,
                  [&](const auto &Each) { return Each->State == State; });
  };
  while (!Result.Stopped && AnyIs(Wave::Running)) {
    for (const std::unique_ptr<Wave> &Each : Waves) {
      W = Each.get();
      runWave();
      if (!Result.Stopped)
        shareTurn();
      if (Result.Stopped)
        return;
      if (W->State == Wave::Yielding)
        W->State = Wave::Running;
    }
    completeBarrier();
  }
  if (AnyIs(Wave::AtBarrier))
    stop(Stop::Fault, "the workgroup waits at a barrier that not all of its "
                      "waves have signalled");
}

void addWaves(std::vector<std::unique_ptr<Wave>> &Waves,
              const Dispatch &Launch) {
  // With no initialiser, the pages of unused registers are never touched.
  while (Waves.size() * Launch.K.WaveSize < volume(Launch.Block))
    Waves.emplace_back(new Wave);
}

Outcome Machine::run(Program &P, const Dispatch &Launch, GlobalMemory &Memory,
                     const RunOptions &Options) {
  assert(P.waveSize() == Launch.K.WaveSize &&
         "the program is decoded for another wave size");
  assert(!errorToBool(Launch.validate()) && "the launch is not valid");
  addWaves(Waves, Launch);
  Executor E(P, Launch, Memory, Options, ClockReads);
  for (uint64_t N = 0; N < Launch.numGroups() && !E.Result.Stopped; ++N)
    E.runGroup(N, Waves);
  return std::move(E.Result);
}

} // namespace llvm::wavefold::sim
