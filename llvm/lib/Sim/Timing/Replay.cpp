//===- Replay.cpp - Times traces on one unit of the GPU -------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Timing/Replay.h"
#include <list>

namespace llvm::wavefold::sim {

constexpr double Never = 1e300;
/// A wave cannot issue an access while the path has this many cycles of work.
constexpr double LocalQueue = 32, MemoryQueue = 128;

namespace {

struct Timed {
  const Instruction *I = nullptr;
  Cost Takes;
  InstructionTime Spent;
};

struct Group {
  /// For each line: how many the first level had taken in with it, and when.
  std::vector<std::pair<uint64_t, double>> Lines;
  unsigned NumRunning = 0, NumAtBarrier = 0;
};

struct RunningWave {
  Group *In;
  const WaveTrace *Trace;
  unsigned SIMD;
  size_t NextEvent = 0, NextTouch = 0;
  /// The instruction of NextEvent.
  Timed *Next = nullptr;
  /// When the wave was done with the one before, and when Next could issue if
  /// its port were free.
  double Free = 0, Ready = 0;
  Stall Why = Stall::Issue;
  /// When each outstanding access completes, oldest first.
  std::deque<double> Memory = {}, Local = {};
  double ScalarMemory = 0;
  std::array<double, reg::End> Registers = {};
};

class Unit {
public:
  Unit(Program &P, const Hardware &H, const Workload &Work)
      : P(P), H(H), Work(Work) {}
  Replayed run();

private:
  void startGroup(double Now);
  void prepare(RunningWave &W);
  double startOf(const RunningWave &W) const;
  void issue(RunningWave &W, double Now);
  double accessMemory(RunningWave &W, const WaveTrace::Event &E, double Start);
  double fetchLine(const WaveTrace::Touch &T, double Start);
  void leaveBarrier(Group &G, double Now);
  unsigned numPaths(bool ToLocal) const {
    return ToLocal && Work.SpansHalves ? 1 : H.Paths;
  }
  unsigned pathOf(const RunningWave &W, bool ToLocal) const {
    return W.SIMD * numPaths(ToLocal) / SIMDsOfUnit;
  }

  Program &P;
  const Hardware &H;
  const Workload &Work;
  std::deque<Timed> Instructions;
  DenseMap<uint32_t, Timed *> ByOffset;
  std::list<Group> Groups;
  /// Oldest first.
  std::vector<std::unique_ptr<RunningWave>> Waves;
  uint64_t NumStarted = 0, NumFetched = 0;
  /// When each is next free.
  double Ports[SIMDsOfUnit][NumPorts] = {}, LocalPaths[2] = {},
         MemoryPaths[2] = {}, Levels[3] = {};
  double LevelsBusy[3] = {}, NewLinesOwed = 0, DieLinesOwed = 0;
  Replayed Result;
};

} // namespace

void Unit::startGroup(double Now) {
  const Recorder &From = *Work.Traces[NumStarted % Work.Traces.size()];
  Group &G = Groups.emplace_back();
  G.Lines.resize(From.Lines.size());
  G.NumRunning = From.Waves.size();
  std::array<unsigned, SIMDsOfUnit> Load = {};
  for (const auto &W : Waves)
    ++Load[W->SIMD];
  for (const WaveTrace &Trace : From.Waves) {
    const unsigned SIMD = min_element(Load) - Load.begin();
    ++Load[SIMD];
    RunningWave &W = *Waves.emplace_back(
        std::make_unique<RunningWave>(RunningWave{&G, &Trace, SIMD}));
    W.Free = Now;
    prepare(W);
  }
  ++NumStarted;
}

/// Finds when the wave's next instruction has all that it needs.
void Unit::prepare(RunningWave &W) {
  const uint32_t Offset = W.Trace->Events[W.NextEvent].Offset;
  Timed *&Entry = ByOffset[Offset];
  if (!Entry) {
    const Instruction *I = P.fetch(P.Code.Base + 4 * uint64_t(Offset));
    Entry = &Instructions.emplace_back(
        Timed{I, costOf(*I, H, *P.Code.GPU, P.waveSize()), {}});
  }
  const Instruction *Last = W.Next ? W.Next->I : nullptr, &I = *Entry->I;
  W.Next = Entry;
  W.Ready = W.Free;
  auto WaitFor = [&](double Time, Stall Why) {
    if (Time > W.Ready)
      std::tie(W.Ready, W.Why) = std::pair(Time, Why);
  };
  if (Last && Last->Address + Last->Size != I.Address)
    WaitFor(W.Free + H.Jump, Stall::Branch);
  for (const Operand &Op : I.Reads)
    for (unsigned N = 0; N < Op.Dwords; ++N)
      WaitFor(W.Registers[Op.Reg + N], Stall::Operand);

  const auto *Wait = std::get_if<WaitOp>(&I.Op);
  if (!Wait)
    return;
  auto Drain = [&](std::deque<double> &Queue, unsigned Allowed, Stall Why) {
    for (; Queue.size() > Allowed; Queue.pop_front())
      WaitFor(Queue.front(), Why);
  };
  Drain(W.Memory, Wait->VectorMemory, Stall::Memory);
  Drain(W.Local, std::min(Wait->Local, Wait->LocalOrScalar), Stall::Local);
  if (!Wait->Scalar || !Wait->LocalOrScalar)
    WaitFor(W.ScalarMemory, Stall::ScalarMemory);
}

double Unit::startOf(const RunningWave &W) const {
  const Port On = W.Next->Takes.On;
  const double Start = std::max(W.Ready, Ports[W.SIMD][unsigned(On)]);
  if (On == Port::Local)
    return std::max(Start, LocalPaths[pathOf(W, true)] - LocalQueue);
  if (On == Port::Memory)
    return std::max(Start, MemoryPaths[pathOf(W, false)] - MemoryQueue);
  return Start;
}

/// A benchmark launches a kernel again and again, so data that fits a cache is
/// there. Returns when the line arrives.
double Unit::fetchLine(const WaveTrace::Touch &T, double Start) {
  double Reach = 0;
  if (!T.isFirst()) {
    Reach = std::min(Work.Footprint, double(T.Distance) * LineBytes *
                                         Work.NumResident * Work.NumBusyUnits *
                                         Work.ShareOfNewLines);
  } else if ((NewLinesOwed += Work.ShareOfNewLines) >= 1) {
    --NewLinesOwed;
    Reach = Work.Footprint;
  }
  double FromLast = 1;
  if (T.isFirst() && (DieLinesOwed += std::min(Work.FetchesOfDies, 1.0)) >= 1) {
    --DieLinesOwed;
    FromLast = std::max(Work.FetchesOfDies, 1.0);
    Reach = std::max(Reach, H.Second.Bytes + 1.0);
  }
  const MemoryLevel *Outer[] = {&H.Second, &H.Last, &H.Main};
  double Arrives = Start;
  for (unsigned N = 0;; ++N) {
    const MemoryLevel &L = *Outer[N];
    if (!L.Bytes)
      continue;
    const double Cycles = (&L == &H.Last ? FromLast : 1) * LineBytes *
                          Work.NumBusyUnits / L.BytesACycle;
    Levels[N] = std::max(Levels[N], Start) + Cycles;
    LevelsBusy[N] += Cycles;
    Arrives = std::max(Arrives, Levels[N]);
    if (Reach <= double(L.Bytes))
      return Arrives + L.Latency;
  }
}

/// The first level keeps the lines that it has taken in last. Stores and
/// atomics go through it.
double Unit::accessMemory(RunningWave &W, const WaveTrace::Event &E,
                          double Start) {
  const auto *Op = std::get_if<MemoryOp>(&W.Next->I->Op);
  const bool IsCached = Op && Op->Action == MemoryOp::Load && !Op->IsCoherent;
  double Done = Start + E.Cycles + H.First.Latency;
  for (const WaveTrace::Touch &T :
       ArrayRef(W.Trace->Touches).slice(W.NextTouch, E.NumTouches)) {
    auto &[Number, Arrives] = W.In->Lines[T.Line];
    if (!IsCached || !Number ||
        NumFetched - Number >= H.First.Bytes / LineBytes) {
      // Waves were recorded in one order, and come to a line in another.
      Arrives = fetchLine({T.Line, !Number       ? UINT32_MAX
                                   : T.isFirst() ? 0
                                                 : T.Distance},
                          Start);
      Number = ++NumFetched;
    }
    Done = std::max(Done, Arrives);
  }
  W.NextTouch += E.NumTouches;
  return Done;
}

void Unit::leaveBarrier(Group &G, double Now) {
  if (!G.NumAtBarrier || G.NumAtBarrier < G.NumRunning)
    return;
  G.NumAtBarrier = 0;
  for (const auto &W : Waves) {
    if (W->In != &G || W->Ready != Never)
      continue;
    const double Released = std::max(W->Free, Now + H.Barrier);
    W->Next->Spent.Cycles[unsigned(Stall::Barrier)] += Released - W->Free;
    W->Free = Released;
    prepare(*W);
  }
}

void Unit::issue(RunningWave &W, double Now) {
  Timed &T = *W.Next;
  const Instruction &I = *T.I;
  const Cost &C = T.Takes;
  const WaveTrace::Event &E = W.Trace->Events[W.NextEvent++];
  ++T.Spent.Count;
  T.Spent.Cycles[unsigned(W.Why)] += W.Ready - W.Free;
  T.Spent.Cycles[unsigned(C.On == Port::Local    ? Stall::Local
                          : C.On == Port::Memory ? Stall::Memory
                                                 : Stall::Port)] +=
      Now - W.Ready;
  T.Spent.Cycles[unsigned(Stall::Issue)] += C.Issue;
  W.Free = Now + C.Issue;
  if (C.On != Port::None)
    Ports[W.SIMD][unsigned(C.On)] = Now + C.Busy;
  if (C.On == Port::Transcendental || C.On == Port::Matrix) {
    double &Vector = Ports[W.SIMD][unsigned(Port::Vector)];
    Vector = std::max(Vector, Now) + C.Issue;
  }

  // Loads have their waits, and need no time in the table of registers.
  if (C.On == Port::Local || C.On == Port::Memory) {
    const bool IsLocal = C.On == Port::Local || (E.Cycles && !E.NumTouches);
    double &Path = (IsLocal ? LocalPaths : MemoryPaths)[pathOf(W, IsLocal)];
    const double Start = std::max(Path, Now);
    Path = Start + E.Cycles;
    Result.Busy[unsigned(IsLocal ? Port::Local : Port::Memory)] +=
        double(E.Cycles) / numPaths(IsLocal);
    const double Done =
        IsLocal ? Path + H.LocalLatency : accessMemory(W, E, Start);
    const auto *Op = std::get_if<MemoryOp>(&I.Op);
    if (C.On == Port::Local || (Op && Op->Segment == MemoryOp::Flat))
      W.Local.push_back(Done);
    if (C.On == Port::Memory &&
        (P.Code.GPU->Generation < 10 || (Op && Op->Dst)))
      W.Memory.push_back(Done);
    return;
  }
  Result.Busy[unsigned(C.On)] += C.Busy / SIMDsOfUnit;
  if (I.Class == InstClass::SMEM)
    W.ScalarMemory = Now + H.ScalarMemoryLatency;
  for (const Operand &Op : I.Writes)
    std::fill_n(&W.Registers[Op.Reg], Op.Dwords, Now + C.Latency);
}

static bool isBarrier(const Instruction &I) {
  const auto *Op = std::get_if<ControlOp>(&I.Op);
  return Op && (Op->Action == ControlOp::Barrier ||
                Op->Action == ControlOp::AwaitBarrier);
}

Replayed Unit::run() {
  while (NumStarted < std::min<uint64_t>(Work.NumResident, Work.NumGroups))
    startGroup(0);
  while (!Waves.empty()) {
    size_t Chosen = 0;
    double Now = Never;
    for (auto [N, Each] : enumerate(Waves))
      if (Each->Ready < Now)
        if (const double Start = startOf(*Each); Start < Now)
          std::tie(Now, Chosen) = std::pair(Start, N);
    assert(Now != Never && "all waves are at barriers");
    RunningWave &W = *Waves[Chosen];
    Group &G = *W.In;
    issue(W, Now);
    if (W.NextEvent == W.Trace->Events.size()) {
      Result.Cycles = std::max(Result.Cycles, W.Free);
      Waves.erase(Waves.begin() + Chosen);
      --G.NumRunning;
    } else if (isBarrier(*W.Next->I)) {
      W.Ready = Never;
      ++G.NumAtBarrier;
    } else {
      prepare(W);
    }
    leaveBarrier(G, Now);
    if (G.NumRunning)
      continue;
    Groups.remove_if([&](const Group &Each) { return &Each == &G; });
    if (NumStarted < Work.NumGroups)
      startGroup(Now + H.GroupCycles);
  }

  // The last stores have yet to get out.
  Result.Cycles = std::max(Result.Cycles, *max_element(Levels));
  for (double &Busy : Result.Busy)
    Busy /= Result.Cycles;
  Result.OuterMemoryBusy = *max_element(LevelsBusy) / Result.Cycles;
  for (const Timed &T : Instructions)
    Result.ByAddress[T.I->Address] = T.Spent;
  return std::move(Result);
}

Replayed replay(Program &P, const Hardware &H, const Workload &Work) {
  return Unit(P, H, Work).run();
}

} // namespace llvm::wavefold::sim
